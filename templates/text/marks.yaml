# A student's feedback, and the class report. The translations are model-written.
marks_feedback:
  en: Feedback
  nb: Tilbakemelding
  ro: Feedback
  ko: 채점 결과
  ja: 採点結果
  fa: بازخورد
marks_total:
  en: Total
  nb: Totalt
  ro: Total
  ko: 총점
  ja: 合計点
  fa: نمرهٔ کل
marks_score:
  en: '{{ n }} of {{ total }}'
  nb: '{{ n }} av {{ total }}'
  ro: '{{ n }} din {{ total }}'
  ko: '{{ total }}점 중 {{ n }}점'
  ja: '{{ total }} 点中 {{ n }} 点'
  fa: '{{ n }} از {{ total }}'
marks_pending:
  en: Not marked yet
  nb: Ikke rettet ennå
  ro: Încă necorectat
  ko: 채점 전
  ja: 未採点
  fa: هنوز تصحیح نشده
marks_yours:
  en: Your answer
  nb: Ditt svar
  ro: Răspunsul tău
  ko: 내 답
  ja: あなたの解答
  fa: پاسخ شما
marks_right:
  en: Right answer
  nb: Riktig svar
  ro: Răspunsul corect
  ko: 정답
  ja: 正解
  fa: پاسخ درست
marks_blank:
  en: No answer
  nb: Ikke besvart
  ro: Fără răspuns
  ko: 무응답
  ja: 無解答
  fa: بی‌پاسخ
marks_void:
  en: Doesn’t count
  nb: Teller ikke
  ro: Nu se punctează
  ko: 총점에서 제외
  ja: 採点対象外
  fa: حساب نمی‌شود
marks_follows:
  en: '◐ follows from your own values below it, so it counts as right.'
  nb: '◐ følger av dine egne verdier lenger ned, og teller derfor som riktig.'
  ro: '◐ rezultă din valorile tale de mai jos, deci se consideră corect.'
  ko: '◐ 표시는 그 아래에 직접 쓴 값에서 올바르게 나온 것이므로 정답으로 인정합니다.'
  ja: '◐ は、その下にあなたが書いた値から正しく導かれているので、正解として扱います。'
  fa: '◐ از ارزش‌هایی که خودتان پایین‌تر نوشته‌اید نتیجه می‌شود، پس درست به حساب می‌آید.'
marks_by_marker:
  en: The marker gave this score.
  nb: Sensor har gitt denne poengsummen.
  ro: Punctajul a fost dat de corector.
  ko: 채점자가 직접 매긴 점수입니다.
  ja: この点数は採点者が付けたものです。
  fa: این نمره را مصحح داده است.
marks_by_slip:
  en: This earns part of its points, since one known slip explains it.
  nb: Dette gir delvis uttelling, siden én kjent feil forklarer det.
  ro: Primește o parte din puncte, fiindcă o singură greșeală cunoscută îl explică.
  ko: 흔한 실수 하나로 설명되므로 부분 점수를 받습니다.
  ja: よくある間違い一つで説明できるため、部分点が付きます。
  fa: چون یک اشتباه رایج آن را توضیح می‌دهد، بخشی از نمره را می‌گیرد.
marks_missing:
  en: Your answer leaves it out.
  nb: Svaret ditt mangler den.
  ro: Lipsește din răspunsul tău.
  ko: 답에서 이 노드가 빠졌습니다.
  ja: 解答からこのノードが抜けています。
  fa: این گره در پاسخ شما نیامده است.
marks_extra:
  en: It doesn’t belong in your answer.
  nb: Den hører ikke hjemme i svaret.
  ro: Nu are ce căuta în răspuns.
  ko: 이 노드는 답에 들어가지 않습니다.
  ja: このノードは解答に含まれません。
  fa: این گره نباید در پاسخ بیاید.
marks_missing_cut:
  en: The search cuts there, and your answer lacks that cut.
  nb: Søket kutter der, og svaret ditt mangler det kuttet.
  ro: Căutarea retează acolo, iar acea retezare lipsește din răspunsul tău.
  ko: 탐색은 여기서 컷을 하는데, 답에는 그 컷이 없습니다.
  ja: 探索はここでカットしますが、解答にはそのカットがありません。
  fa: جست‌وجو آنجا برش می‌زند، و آن برش در پاسخ شما نیست.
marks_extra_cut:
  en: The search doesn’t make the cut that you have there.
  nb: Søket gjør ikke kuttet du har der.
  ro: Căutarea nu face retezarea pe care ai indicat-o acolo.
  ko: 탐색은 답에 쓴 그 컷을 하지 않습니다.
  ja: 解答にあるそのカットは、実際には起こりません。
  fa: جست‌وجو برشی را که آنجا نوشته‌اید نمی‌زند.
marks_wrong_sign:
  en: The number is right, but not whether it is the value, an upper bound or a lower bound.
  nb: Tallet er riktig, men ikke om det er verdien, en øvre grense eller en nedre grense.
  ro: Numărul este corect, dar nu și dacă este valoarea, o margine superioară sau una inferioară.
  ko: 수는 맞지만 값인지, 상한인지, 하한인지가 틀렸습니다.
  ja: 数は合っていますが、値・上界・下界のどれなのかが違います。
  fa: عدد درست است، اما اینکه ارزش گره است یا کران بالا یا کران پایین، درست نیست.
marks_report:
  en: Class report
  nb: Klasserapport
  ro: Raportul clasei
  ko: 학급 보고서
  ja: クラスの成績報告
  fa: گزارش کلاس
marks_nothing_found:
  en: None was found.
  nb: Ingen ble funnet.
  ro: Nu s-a găsit niciun caz.
  ko: 해당하는 것이 없습니다.
  ja: 該当するものはありません。
  fa: موردی پیدا نشد.
marks_one_in:
  en: 1 in {{ n }}
  nb: 1 av {{ n }}
  ro: 1 din {{ n }}
  ko: '{{ n }}분의 1'
  ja: '{{ n }} 分の 1'
  fa: ۱ در {{ n }}
marks_totals:
  en: Totals
  nb: Poengsummer
  ro: Punctaje totale
  ko: 총점 분포
  ja: 合計点の分布
  fa: نمره‌های کل
marks_totals_note:
  en: These figures cover the students whose answers are all marked. A bar takes in the total at its left end.
  nb: Tallene gjelder studentene som har fått alle svar rettet. En søyle tar med poengsummen i venstre ende.
  ro: Cifrele îi cuprind pe studenții cu toate răspunsurile corectate. O bară include punctajul de la capătul ei stâng.
  ko: 모든 답이 채점된 학생만 집계했습니다. 각 막대는 왼쪽 끝의 점수를 포함합니다.
  ja: すべての解答の採点が済んだ学生だけを集計しています。各棒は左端の点数を含みます。
  fa: این عددها دانشجویانی را در بر می‌گیرد که همهٔ پاسخ‌هایشان تصحیح شده است. هر ستون نمرهٔ لبهٔ چپ خود را شامل می‌شود.
marks_students:
  en: Students
  nb: Studenter
  ro: Studenți
  ko: 학생 수
  ja: 人数
  fa: دانشجویان
marks_marked:
  en: Marked
  nb: Rettet
  ro: Corectați
  ko: 채점 완료
  ja: 採点済み
  fa: تصحیح‌شده
marks_absent:
  en: Absent
  nb: Ikke møtt
  ro: Absenți
  ko: 결시
  ja: 欠席
  fa: غایب
marks_mean:
  en: Mean
  nb: Gjennomsnitt
  ro: Medie
  ko: 평균
  ja: 平均
  fa: میانگین
marks_median:
  en: Median
  nb: Median
  ro: Mediană
  ko: 중앙값
  ja: 中央値
  fa: میانه
marks_deviation:
  en: Standard deviation
  nb: Standardavvik
  ro: Abatere standard
  ko: 표준편차
  ja: 標準偏差
  fa: انحراف معیار
marks_out_of:
  en: Points
  nb: Poeng
  ro: Puncte
  ko: 배점
  ja: 配点
  fa: بارم
marks_asks:
  en: Difficulty and discrimination
  nb: Vanskegrad og diskriminering
  ro: Dificultate și discriminare
  ko: 난이도와 변별도
  ja: 難易度と識別力
  fa: دشواری و قدرت تمیز
marks_asks_note:
  en: The lower the mean share of its points, the harder an ask was. Discrimination is the correlation of its score with the rest of the exam. Below 0.2, it is worth reading the question again.
  nb: Jo lavere gjennomsnittlig andel av poengene, desto vanskeligere var oppgaven. Diskriminering er korrelasjonen mellom oppgavens poeng og resten av eksamenen. Under 0,2 er det verdt å lese oppgaven på nytt.
  ro: Cu cât proporția medie din puncte este mai mică, cu atât cerința a fost mai grea. Discriminarea este corelația punctajului ei cu restul examenului. Sub 0,2, merită recitită întrebarea.
  ko: 평균 득점률이 낮을수록 어려운 문항입니다. 변별도는 그 문항의 점수와 나머지 점수의 상관계수입니다. 0.2보다 낮으면 문항을 다시 살펴볼 만합니다.
  ja: 平均得点率が低いほど難しい設問です。識別力は、その設問の点数と残りの合計点との相関係数です。0.2 を下回る設問は見直す価値があります。
  fa: هرچه میانگین سهم از نمره کمتر باشد، پرسش دشوارتر بوده است. قدرت تمیز، همبستگی نمرهٔ آن با بقیهٔ آزمون است. اگر کمتر از ۰٫۲ باشد، بهتر است پرسش را دوباره بخوانید.
marks_number:
  en: No.
  nb: Nr.
  ro: Nr.
  ko: 번호
  ja: 番号
  fa: شماره
marks_ask:
  en: Ask
  nb: Oppgave
  ro: Cerință
  ko: 문항
  ja: 設問
  fa: پرسش
marks_share:
  en: Mean share of the points
  nb: Gjennomsnittlig andel av poengene
  ro: Proporția medie din puncte
  ko: 평균 득점률
  ja: 平均得点率
  fa: میانگین سهم از نمره
marks_discrimination:
  en: Discrimination
  nb: Diskriminering
  ro: Discriminare
  ko: 변별도
  ja: 識別力
  fa: قدرت تمیز
marks_slips:
  en: The commonest slips
  nb: De vanligste feilene
  ro: Cele mai frecvente greșeli
  ko: 가장 흔한 실수
  ja: 多かった間違い
  fa: رایج‌ترین اشتباه‌ها
marks_slips_note:
  en: A student counts under each slip that explains all of their answers to a part.
  nb: En student telles under hver feil som forklarer alle svarene på en deloppgave.
  ro: Un student este numărat la fiecare greșeală care îi explică toate răspunsurile la un subpunct.
  ko: 한 소문항의 답을 모두 설명하는 실수마다 그 학생을 셉니다.
  ja: ある小問の解答をすべて説明できる間違いのそれぞれに、その学生を数えています。
  fa: هر دانشجو زیر هر اشتباهی شمرده می‌شود که همهٔ پاسخ‌های او به یک بخش را توضیح دهد.
marks_slip:
  en: Slip
  nb: Feil
  ro: Greșeală
  ko: 실수
  ja: 間違い
  fa: اشتباه
marks_part:
  en: Part
  nb: Deloppgave
  ro: Subpunct
  ko: 소문항
  ja: 小問
  fa: بخش
marks_only_slip:
  en: Explained by no other slip
  nb: Ikke forklart av noen annen feil
  ro: Neexplicați de altă greșeală
  ko: 다른 실수로는 설명되지 않음
  ja: ほかの間違いでは説明できない
  fa: بدون توضیح با اشتباه دیگر
marks_variants:
  en: Did the variant make a difference?
  nb: Hadde varianten noe å si?
  ro: A contat varianta?
  ko: 시험지 유형에 따라 차이가 있었나?
  ja: 問題セットによる差はあったか
  fa: آیا نسخهٔ آزمون اثری داشت؟
marks_variants_note:
  en: Trees are of one kind where the same leaves are pruned, or, with no pruning, where the same move is best. The scores were shuffled among the trees, to see how often chance alone sets the kinds’ means as far apart.
  nb: Trær er av samme slag når de samme sluttnodene beskjæres, eller, uten beskjæring, når samme trekk er best. Poengene ble stokket mellom trærne for å se hvor ofte tilfeldigheter alene gir like stor forskjell mellom slagenes gjennomsnitt.
  ro: Arborii sunt de același fel dacă li se retează aceleași frunze sau, fără retezări, dacă au aceeași cea mai bună mutare. Punctajele au fost amestecate între arbori, ca să se vadă cât de des întâmplarea singură depărtează la fel de mult mediile felurilor.
  ko: 가지치기되는 단말 노드가 같은 트리를, 가지치기가 없으면 최선의 수가 같은 트리를 한 종류로 봅니다. 점수를 트리 사이에서 무작위로 섞어, 우연만으로 종류별 평균이 이만큼 벌어지는 빈도를 구했습니다.
  ja: 枝刈りされる葉が同じ木（枝刈りがなければ最善手が同じ木）を同じ種類とみなします。点数を木の間で無作為に入れ替え、偶然だけで種類ごとの平均がこれほど離れる頻度を調べました。
  fa: درخت‌هایی از یک نوع‌اند که برگ‌های یکسانی از آن‌ها هرس شود، یا اگر هرسی نباشد، بهترین حرکتشان یکی باشد. نمره‌ها میان درخت‌ها بُر زده شد تا معلوم شود تصادف به‌تنهایی چند بار میانگین نوع‌ها را به همین اندازه از هم دور می‌کند.
marks_kinds:
  en: Kinds of tree
  nb: Slag av trær
  ro: Feluri de arbori
  ko: 트리 종류 수
  ja: 木の種類の数
  fa: نوع‌های درخت
marks_by_chance:
  en: As far apart by chance
  nb: Like stor forskjell tilfeldig
  ro: La fel de depărtate din întâmplare
  ko: 우연히 이만큼 벌어질 확률
  ja: 偶然にこれほど離れる確率
  fa: احتمال همین فاصله به تصادف
marks_finding:
  en: Finding
  nb: Funn
  ro: Concluzie
  ko: 결과
  ja: 結果
  fa: نتیجه
marks_too_few:
  en: Too few students share a kind to tell.
  nb: For få studenter har samme slag til å si noe.
  ro: Prea puțini studenți au același fel ca să se poată spune.
  ko: 같은 종류를 받은 학생이 너무 적어 판단할 수 없습니다.
  ja: 同じ種類の学生が少なすぎて判断できません。
  fa: دانشجویانی که نوع یکسان دارند برای داوری بسیار کم‌اند.
marks_differs:
  en: Some kinds seem to have been harder.
  nb: Noen slag ser ut til å ha vært vanskeligere.
  ro: Unele feluri par să fi fost mai grele.
  ko: 어떤 종류는 더 어려웠던 것으로 보입니다.
  ja: 種類によって難しさが違ったようです。
  fa: به نظر می‌رسد بعضی نوع‌ها دشوارتر بوده‌اند.
marks_no_difference:
  en: No difference shows.
  nb: Ingen forskjell vises.
  ro: Nu se vede nicio diferență.
  ko: 차이가 보이지 않습니다.
  ja: 差は見られません。
  fa: تفاوتی دیده نمی‌شود.
marks_other_keys:
  en: Wrong answers that are another variant’s key
  nb: Gale svar som er fasit for en annen variant
  ro: Răspunsuri greșite care sunt corecte la altă variantă
  ko: 다른 유형의 정답과 같은 오답
  ja: ほかの問題セットの正解と一致する誤答
  fa: پاسخ‌های نادرستی که کلید نسخهٔ دیگری‌اند
marks_other_keys_note:
  en: 'These are facts about answers, and don’t say how they came about: a student may have been handed the wrong paper, a row may have been typed in the wrong place, and in a large class many match by chance. The odds are how often the other variants’ keys have the same answers. Answers that a known slip explains are left out.'
  nb: 'Dette er fakta om svar, og sier ikke hvordan de oppsto: en student kan ha fått feil oppgavesett, en rad kan være ført på feil sted, og i en stor klasse sammenfaller mange tilfeldig. Sannsynligheten er hvor ofte fasitene til de andre variantene har de samme svarene. Svar som en kjent feil forklarer, er utelatt.'
  ro: 'Acestea sunt fapte despre răspunsuri și nu spun cum s-a ajuns la ele: un student poate să fi primit altă lucrare, un rând poate să fi fost scris în alt loc, iar într-o clasă mare multe coincid din întâmplare. Șansa arată cât de des au baremele celorlalte variante aceleași răspunsuri. Răspunsurile explicate de o greșeală cunoscută sunt omise.'
  ko: 이는 답에 관한 사실일 뿐, 그 경위를 말해 주지는 않습니다. 시험지가 잘못 배부되었거나 행을 잘못 입력했을 수 있고, 학생이 많으면 우연히 일치하는 경우도 많습니다. 확률은 다른 유형의 정답이 같은 답인 빈도입니다. 흔한 실수로 설명되는 답은 제외했습니다.
  ja: これは解答についての事実であり、その経緯を示すものではありません。問題用紙の配り間違いや行の入力違いも考えられ、人数が多ければ偶然の一致も多くなります。確率は、ほかの問題セットの正解が同じ解答になる頻度です。よくある間違いで説明できる解答は除いています。
  fa: 'این‌ها واقعیت‌هایی دربارهٔ پاسخ‌هاست و نمی‌گوید چگونه پیش آمده‌اند: شاید برگهٔ دیگری به دانشجو داده شده یا سطری جابه‌جا وارد شده باشد، و در کلاس بزرگ بسیاری به تصادف یکی می‌شوند. احتمال نشان می‌دهد کلید نسخه‌های دیگر چند بار همین پاسخ‌ها را دارد. پاسخ‌هایی که اشتباهی رایج توضیحشان می‌دهد کنار گذاشته شده‌اند.'
marks_student:
  en: Variant
  nb: Variant
  ro: Varianta
  ko: 유형
  ja: 問題セット
  fa: نسخه
marks_key_of:
  en: Matches the key of
  nb: Samsvarer med fasiten til
  ro: Coincide cu baremul variantei
  ko: 정답이 일치하는 유형
  ja: 正解が一致する問題セット
  fa: برابر با کلید نسخهٔ
marks_answers:
  en: Answers
  nb: Svar
  ro: Răspunsuri
  ko: 답
  ja: 解答
  fa: پاسخ‌ها
marks_chance_for_one:
  en: Chance for a given other paper
  nb: Sannsynlighet for ett bestemt annet sett
  ro: Șansa pentru o anumită altă lucrare
  ko: 특정한 다른 시험지와 일치할 확률
  ja: 特定の 1 枚と一致する確率
  fa: احتمال برای یک برگهٔ مشخص
marks_chance_for_any:
  en: Chance for any in the class
  nb: Sannsynlighet for minst ett i klassen
  ro: Șansa pentru oricare din clasă
  ko: 학급의 어느 것과든 일치할 확률
  ja: クラスのどれかと一致する確率
  fa: احتمال برای دست‌کم یکی در کلاس
marks_more_matches:
  en: 'Matches that are likelier by chance, and aren’t listed: {{ n }}.'
  nb: 'Sammenfall som er mer sannsynlige ved tilfeldighet, og ikke er med: {{ n }}.'
  ro: 'Coincidențe mai probabile din întâmplare, care nu sunt listate: {{ n }}.'
  ko: '우연일 가능성이 더 높아 싣지 않은 일치: {{ n }}건.'
  ja: 偶然の可能性がより高く、掲載していない一致：{{ n }} 件。
  fa: 'موردهایی که احتمال تصادفشان بیشتر است و فهرست نشده‌اند: {{ n }}.'
