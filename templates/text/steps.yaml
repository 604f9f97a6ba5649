# The controls of `view: steps`. steps.html reads these as `words.NAME`, without `steps_`. The translations are model-written.
steps_count:
  en: Step {{ step }} of {{ total }}
  nb: Steg {{ step }} av {{ total }}
  ro: Pasul {{ step }} din {{ total }}
  ko: '{{ total }}단계 중 {{ step }}단계'
  ja: ステップ {{ step }} / {{ total }}
  fa: گام {{ step }} از {{ total }}
steps_before:
  en: Nothing has been read yet. Step forward to start the search.
  nb: Ingenting er lest ennå. Gå ett steg fram for å starte søket.
  ro: Încă nu s-a citit nimic. Treci la pasul următor ca să începi căutarea.
  ko: 아직 아무것도 읽지 않았습니다. 다음 단계로 넘어가 탐색을 시작하세요.
  ja: まだ何も読んでいません。次のステップに進むと探索が始まります。
  fa: هنوز چیزی خوانده نشده است. برای آغاز جست‌وجو یک گام جلو بروید.
steps_node:
  en: Node
  nb: Node
  ro: Nodul
  ko: 노드
  ja: ノード
  fa: گره
steps_back:
  en: Previous step
  nb: Forrige steg
  ro: Pasul anterior
  ko: 이전 단계
  ja: 前のステップ
  fa: گام قبلی
steps_forward:
  en: Next step
  nb: Neste steg
  ro: Pasul următor
  ko: 다음 단계
  ja: 次のステップ
  fa: گام بعدی
steps_play:
  en: Play the steps
  nb: Spill av stegene
  ro: Redă pașii
  ko: 자동 재생
  ja: 自動再生
  fa: پخش گام‌ها
steps_pause:
  en: Pause
  nb: Pause
  ro: Pauză
  ko: 일시 정지
  ja: 一時停止
  fa: مکث
steps_slider:
  en: Step of the search
  nb: Steg i søket
  ro: Pasul căutării
  ko: 탐색 단계
  ja: 探索のステップ
  fa: گام جست‌وجو
steps_slides:
  en: Full screen
  nb: Fullskjerm
  ro: Ecran complet
  ko: 전체 화면
  ja: 全画面表示
  fa: تمام‌صفحه
steps_whole:
  en: Show the whole tree
  nb: Vis hele treet
  ro: Arată tot arborele
  ko: 트리 전체 보기
  ja: 木全体を表示
  fa: نمایش کل درخت
steps_print:
  en: Print all steps
  nb: Skriv ut alle steg
  ro: Tipărește toți pașii
  ko: 모든 단계 인쇄
  ja: すべてのステップを印刷
  fa: چاپ همهٔ گام‌ها
steps_all:
  en: All steps in words
  nb: Alle stegene som tekst
  ro: Toți pașii în cuvinte
  ko: 모든 단계를 글로 보기
  ja: すべてのステップを文章で読む
  fa: شرح همهٔ گام‌ها
