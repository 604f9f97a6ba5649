# Online papers. A script fills in some of the values, so these texts use no filters. The translations
# are model-written.
online_how:
  en: Your answers stay in this browser, even if you close the page. Nothing is sent anywhere. When you are done, save them at the end of the page, and hand in that file.
  nb: Svarene dine blir liggende i denne nettleseren, også om du lukker siden. Ingenting sendes noe sted. Når du er ferdig, lagrer du dem nederst på siden og leverer den filen.
  ro: Răspunsurile rămân în acest browser, chiar dacă închizi pagina. Nu se trimite nimic nicăieri. La sfârșit, salvează-le din josul paginii și predă acel fișier.
  ko: 답은 페이지를 닫아도 이 브라우저에 남으며, 어디로도 전송되지 않습니다. 다 풀면 페이지 끝에서 저장하고 그 파일을 제출하십시오.
  ja: 解答はページを閉じてもこのブラウザーに残り、どこにも送信されません。終わったらページの最後で保存し、そのファイルを提出してください。
  fa: پاسخ‌های شما حتی با بستن صفحه در همین مرورگر می‌ماند و به جایی فرستاده نمی‌شود. در پایان، آن‌ها را در انتهای صفحه ذخیره کنید و همان پرونده را تحویل دهید.
online_not_kept:
  en: This browser won’t keep your answers, so don’t close or reload the page. When you are done, save them at the end of the page, and hand in that file.
  nb: Denne nettleseren tar ikke vare på svarene dine, så ikke lukk siden eller last den på nytt. Når du er ferdig, lagrer du dem nederst på siden og leverer den filen.
  ro: Acest browser nu îți păstrează răspunsurile, deci nu închide și nu reîncărca pagina. La sfârșit, salvează-le din josul paginii și predă acel fișier.
  ko: 이 브라우저는 답을 보관하지 않으므로 페이지를 닫거나 새로 고치지 마십시오. 다 풀면 페이지 끝에서 저장하고 그 파일을 제출하십시오.
  ja: このブラウザーには解答が残らないので、ページを閉じたり再読み込みしたりしないでください。終わったらページの最後で保存し、そのファイルを提出してください。
  fa: این مرورگر پاسخ‌های شما را نگه نمی‌دارد، پس صفحه را نبندید و دوباره بارگذاری نکنید. در پایان، آن‌ها را در انتهای صفحه ذخیره کنید و همان پرونده را تحویل دهید.
online_needs_script:
  en: To fill this paper in, download the file and open it in a browser that runs JavaScript.
  nb: For å fylle ut oppgavesettet må du laste ned filen og åpne den i en nettleser som kjører JavaScript.
  ro: Pentru a completa lucrarea, descarcă fișierul și deschide-l într-un browser care rulează JavaScript.
  ko: 답을 입력하려면 이 파일을 내려받아 JavaScript가 실행되는 브라우저에서 여십시오.
  ja: 解答するには、このファイルをダウンロードし、JavaScriptが動くブラウザーで開いてください。
  fa: برای پر کردن این برگه، پرونده را بارگیری کنید و در مرورگری که JavaScript را اجرا می‌کند باز کنید.
online_draw:
  en: Draw the tree on paper. The file that you save holds only what you enter here.
  nb: Tegn treet på papir. Filen du lagrer, inneholder bare det du fyller ut her.
  ro: Desenează arborele pe hârtie. Fișierul salvat conține doar ce completezi aici.
  ko: 트리는 종이에 그리십시오. 저장되는 파일에는 여기에 입력한 것만 들어갑니다.
  ja: 木は紙に描いてください。保存するファイルには、ここに入力したものだけが入ります。
  fa: درخت را روی کاغذ بکشید. پرونده‌ای که ذخیره می‌کنید فقط آنچه را اینجا وارد می‌کنید در بر دارد.
online_answer:
  en: Your answer in words
  nb: Svaret ditt med ord
  ro: Răspunsul tău în cuvinte
  ko: 서술형 답안
  ja: 記述解答
  fa: پاسخ تشریحی شما
online_hand_in:
  en: Handing in
  nb: Innlevering
  ro: Predarea lucrării
  ko: 제출
  ja: 提出
  fa: تحویل
online_save:
  en: Save my answers
  nb: Lagre svarene mine
  ro: Salvează răspunsurile
  ko: 답안 저장
  ja: 解答を保存
  fa: ذخیرهٔ پاسخ‌ها
online_answered:
  en: 'Answered: {{ n }} of {{ total }}.'
  nb: 'Besvart: {{ n }} av {{ total }}.'
  ro: 'Răspunsuri date: {{ n }} din {{ total }}.'
  ko: '답한 문항: {{ total }}개 중 {{ n }}개.'
  ja: 解答済み：{{ total }}問中{{ n }}問。
  fa: 'پاسخ‌داده‌شده: {{ n }} از {{ total }}.'
online_to_mend:
  en: 'These can’t be read as they are:'
  nb: 'Disse kan ikke leses slik de står:'
  ro: 'Acestea nu pot fi citite așa cum sunt:'
  ko: '다음 답은 지금 상태로는 읽을 수 없습니다.'
  ja: 次の解答は、このままでは読み取れません。
  fa: 'این پاسخ‌ها به این شکل خوانده نمی‌شوند:'
online_blank:
  en: 'These are blank, and would earn nothing:'
  nb: 'Disse er blanke og gir ingen poeng:'
  ro: 'Acestea sunt necompletate și nu aduc puncte:'
  ko: '다음 문항은 비어 있어 점수를 받지 못합니다.'
  ja: 次の問いは空欄なので、得点になりません。
  fa: 'این‌ها بی‌پاسخ‌اند و نمره‌ای نمی‌گیرند:'
online_saved:
  en: Look for {{ file }} among your downloads, and hand it in. Saving alone hands nothing in.
  nb: Finn {{ file }} blant nedlastingene dine, og lever den. Ingenting blir levert bare ved at du lagrer.
  ro: Caută {{ file }} printre descărcări și predă-l. Simpla salvare nu predă nimic.
  ko: 다운로드 폴더에서 {{ file }} 파일을 찾아 제출하십시오. 저장만으로는 제출되지 않습니다.
  ja: ダウンロードした{{ file }}を提出してください。保存しただけでは提出になりません。
  fa: پروندهٔ {{ file }} را در بارگیری‌هایتان پیدا کنید و تحویل دهید. ذخیره کردن به‌تنهایی چیزی را تحویل نمی‌دهد.
online_changed:
  en: You have changed something since you saved. Save again, and hand in only the newest file.
  nb: Du har endret noe siden du lagret. Lagre på nytt, og lever bare den nyeste filen.
  ro: Ai schimbat ceva după salvare. Salvează din nou și predă doar cel mai nou fișier.
  ko: 저장한 뒤에 바뀐 내용이 있습니다. 다시 저장하고 가장 최근 파일만 제출하십시오.
  ja: 保存した後に変更があります。もう一度保存し、最新のファイルだけを提出してください。
  fa: پس از ذخیره چیزی را تغییر داده‌اید. دوباره ذخیره کنید و فقط تازه‌ترین پرونده را تحویل دهید.
