# Words around a lesson. Templates read these as `ui.NAME`, without `site_`. The translations are model-written.
site_contents:
  en: Contents
  nb: Innhold
  ro: Cuprins
  ko: 목차
  ja: 目次
  fa: فهرست مطالب
site_lessons:
  en: Lessons
  nb: Leksjoner
  ro: Lecții
  ko: 강의
  ja: レッスン
  fa: درس‌ها
site_on_this_page:
  en: On this page
  nb: På denne siden
  ro: Pe această pagină
  ko: 이 페이지의 내용
  ja: このページの内容
  fa: در این صفحه
site_language:
  en: Language
  nb: Språk
  ro: Limbă
  ko: 언어
  ja: 言語
  fa: زبان
site_previous:
  en: Previous
  nb: Forrige
  ro: Înapoi
  ko: 이전
  ja: 前へ
  fa: قبلی
site_next:
  en: Next
  nb: Neste
  ro: Înainte
  ko: 다음
  ja: 次へ
  fa: بعدی
site_untranslated:
  en: Some of this page isn’t translated yet, and appears in the original language.
  nb: Deler av denne siden er ikke oversatt ennå, og vises på originalspråket.
  ro: O parte din această pagină nu este încă tradusă și apare în limba originală.
  ko: 이 페이지의 일부는 아직 번역되지 않아 원문으로 표시됩니다.
  ja: このページの一部はまだ翻訳されておらず、原文のまま表示されています。
  fa: بخشی از این صفحه هنوز ترجمه نشده است و به زبان اصلی نمایش داده می‌شود.
site_download:
  en: Download
  nb: Last ned
  ro: Descarcă
  ko: 내려받기
  ja: ダウンロード
  fa: بارگیری
site_download_figure:
  en: Figure (SVG)
  nb: Figur (SVG)
  ro: Figura (SVG)
  ko: 그림(SVG)
  ja: 図（SVG）
  fa: شکل (SVG)
site_download_tree:
  en: Tree (YAML)
  nb: Tre (YAML)
  ro: Arborele (YAML)
  ko: 트리(YAML)
  ja: 木（YAML）
  fa: درخت (YAML)
site_download_solution:
  en: Solution (JSON)
  nb: Løsning (JSON)
  ro: Soluția (JSON)
  ko: 풀이(JSON)
  ja: 解（JSON）
  fa: پاسخ (JSON)
site_open_in_playground:
  en: Open in the playground
  nb: Åpne på lekeplassen
  ro: Deschide în atelier
  ko: 실험실에서 열기
  ja: プレイグラウンドで開く
  fa: باز کردن در کارگاه
site_skip:
  en: Skip to the text
  nb: Hopp til teksten
  ro: Sari la text
  ko: 본문으로 건너뛰기
  ja: 本文へ移動
  fa: پرش به متن
site_chapters:
  en: Chapters
  nb: Kapitler
  ro: Capitole
  ko: 단원
  ja: 章
  fa: فصل‌ها
site_close:
  en: Close
  nb: Lukk
  ro: Închide
  ko: 닫기
  ja: 閉じる
  fa: بستن
site_search:
  en: Search
  nb: Søk
  ro: Caută
  ko: 검색
  ja: 検索
  fa: جست‌وجو
site_search_failed:
  en: The search index couldn’t be loaded.
  nb: Kunne ikke laste søkeindeksen.
  ro: Indexul de căutare nu a putut fi încărcat.
  ko: 검색 색인을 불러오지 못했습니다.
  ja: 検索用の索引を読み込めませんでした。
  fa: نمایهٔ جست‌وجو بارگیری نشد.
