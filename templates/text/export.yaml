# How to type an answer into a quiz in Moodle or Canvas, which compare texts.
export_type_signs:
  en: Type ≤ as <= and ≥ as >=.
  nb: Skriv ≤ som <= og ≥ som >=.
  ro: Semnul ≤ se scrie <=, iar semnul ≥ se scrie >=.
  ko: ≤는 <=로, ≥는 >=로 입력하십시오.
  ja: ≤ は <=、≥ は >= と半角で入力すること。
  fa: به‌جای ⁦≤⁩ بنویسید ⁦<=⁩ و به‌جای ⁦≥⁩ بنویسید ⁦>=⁩.
export_type_one:
  en: Type one move.
  nb: Skriv ett trekk.
  ro: Se scrie o singură mutare.
  ko: 수 하나를 입력하십시오.
  ja: 手を一つ、半角で入力すること。
  fa: یک حرکت بنویسید.
export_type_set:
  en: List them from left to right, with commas between, or type - for none.
  nb: Skriv dem fra venstre mot høyre, med komma mellom, eller - for ingen.
  ro: Se enumeră de la stânga la dreapta, despărțite prin virgulă, sau se pune semnul - dacă nu există.
  ko: 왼쪽부터 쉼표로 구분해 입력하고, 없으면 -를 입력하십시오.
  ja: 左から順にコンマで区切って半角で入力すること。なければ - と入力すること。
  fa: آن‌ها را به ترتیبِ چپ به راستِ شکل و جداشده با ویرگول بنویسید؛ اگر هیچ نیست، ⁦-⁩ وارد کنید.
export_type_sequence:
  en: List them in order, with commas between.
  nb: Skriv dem i rekkefølge, med komma mellom.
  ro: Se enumeră în ordine, despărțite prin virgulă.
  ko: 순서대로 쉼표로 구분해 입력하십시오.
  ja: 順にコンマで区切って半角で入力すること。
  fa: آن‌ها را به ترتیب و جداشده با ویرگول بنویسید.
export_type_letter:
  en: Type its letter.
  nb: Skriv bokstaven.
  ro: Se scrie litera.
  ko: 알파벳을 입력하십시오.
  ja: 記号を半角で入力すること。
  fa: حرف آن را بنویسید.
export_type_letters:
  en: Type their letters in alphabetical order, with commas between, or - for none.
  nb: Skriv bokstavene i alfabetisk rekkefølge, med komma mellom, eller - for ingen.
  ro: Literele se scriu în ordine alfabetică, despărțite prin virgulă, sau se pune semnul - dacă nu există.
  ko: 알파벳 순서대로 쉼표로 구분해 입력하고, 없으면 -를 입력하십시오.
  ja: 記号をアルファベット順にコンマで区切って半角で入力すること。なければ - と入力すること。
  fa: حرف‌ها را به ترتیب الفبا و جداشده با ویرگول بنویسید؛ اگر هیچ نیست، ⁦-⁩ وارد کنید.
export_type_ranges:
  en: Type ranges like x < 1, x >= 1 or 1 < x <= 2, lowest first and with commas between. Or type “every x”, or - for none.
  nb: Skriv intervaller som x < 1, x >= 1 eller 1 < x <= 2, det laveste først og med komma mellom. Eller skriv «alle x», eller - for ingen.
  ro: Intervalele se scriu ca x < 1, x >= 1 sau 1 < x <= 2, în ordine crescătoare și despărțite prin virgulă. Se poate scrie și „orice x” sau, dacă nu există, semnul -.
  ko: 범위는 x < 1, x >= 1, 1 < x <= 2와 같은 꼴로, 작은 것부터 쉼표로 구분해 입력하십시오. 또는 “모든 x”라고 입력하고, 없으면 -를 입력하십시오.
  ja: 範囲は x < 1、x >= 1、1 < x <= 2 のような形で、小さい順にコンマで区切って半角で入力すること。または「すべての x」、なければ - と入力すること。
  fa: بازه‌ها را مانند ⁦x < 1⁩، ⁦x >= 1⁩ یا ⁦1 < x <= 2⁩، از کوچک به بزرگ و جداشده با ویرگول لاتین بنویسید. یا بنویسید «هر x»، و اگر هیچ نیست ⁦-⁩.
