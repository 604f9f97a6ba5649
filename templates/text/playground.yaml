# The playground. Its template and scripts read `playground_ui_NAME` as `words.NAME`. The translations are model-written.
playground_ui_name:
  en: Playground
  nb: Lekeplass
  ro: Atelier
  ko: 실험실
  ja: プレイグラウンド
  fa: کارگاه
playground_ui_needs_script:
  en: Editing this tree needs a browser that runs JavaScript and WebAssembly.
  nb: For å redigere treet trenger du en nettleser som kjører JavaScript og WebAssembly.
  ro: Ca să modifici arborele, ai nevoie de un browser care rulează JavaScript și WebAssembly.
  ko: 이 트리를 편집하려면 JavaScript와 WebAssembly를 실행하는 브라우저가 필요합니다.
  ja: この木を編集するには、JavaScriptとWebAssemblyが動くブラウザが必要です。
  fa: برای ویرایش این درخت مرورگری لازم است که JavaScript و WebAssembly را اجرا کند.
playground_ui_edit:
  en: Edit
  nb: Rediger
  ro: Modifică
  ko: 편집
  ja: 編集
  fa: ویرایش
playground_ui_steps:
  en: Step through
  nb: Steg for steg
  ro: Pas cu pas
  ko: 단계별 보기
  ja: ステップ実行
  fa: گام‌به‌گام
playground_ui_practice:
  en: Practise
  nb: Øv
  ro: Exersează
  ko: 연습
  ja: 練習
  fa: تمرین
playground_ui_undo:
  en: Undo
  nb: Angre
  ro: Anulează
  ko: 실행 취소
  ja: 元に戻す
  fa: واگرد
playground_ui_redo:
  en: Redo
  nb: Gjør om
  ro: Refă
  ko: 다시 실행
  ja: やり直す
  fa: ازنو
playground_ui_node:
  en: Node
  nb: Node
  ro: Nodul
  ko: 노드
  ja: ノード
  fa: گره
playground_ui_leaf:
  en: Leaf
  nb: Sluttnode
  ro: Frunza
  ko: 단말 노드
  ja: 葉
  fa: برگ
playground_ui_value:
  en: Value
  nb: Verdi
  ro: Valoare
  ko: 값
  ja: 評価値
  fa: ارزش
playground_ui_lower:
  en: Subtract one
  nb: Trekk fra én
  ro: Scade unu
  ko: 1 빼기
  ja: 1減らす
  fa: یکی کم کن
playground_ui_raise:
  en: Add one
  nb: Legg til én
  ro: Adună unu
  ko: 1 더하기
  ja: 1増やす
  fa: یکی زیاد کن
playground_ui_player:
  en: Player
  nb: Spiller
  ro: Jucător
  ko: 플레이어
  ja: プレイヤー
  fa: بازیکن
playground_ui_probability:
  en: Probability
  nb: Sannsynlighet
  ro: Probabilitate
  ko: 확률
  ja: 確率
  fa: احتمال
playground_ui_estimate:
  en: Estimate
  nb: Anslag
  ro: Estimare
  ko: 추정값
  ja: 見積もり
  fa: برآورد
playground_ui_move:
  en: Move
  nb: Trekk
  ro: Mutare
  ko: 수
  ja: 指し手
  fa: حرکت
playground_ui_id:
  en: Name
  nb: Navn
  ro: Nume
  ko: 이름
  ja: 名前
  fa: نام
playground_ui_more:
  en: More about this node
  nb: Mer om denne noden
  ro: Mai multe despre acest nod
  ko: 이 노드의 다른 항목
  ja: このノードの詳細
  fa: جزئیات این گره
playground_ui_add:
  en: Add a child
  nb: Ny barnenode
  ro: Adaugă un fiu
  ko: 자식 추가
  ja: 子を追加
  fa: افزودن فرزند
playground_ui_duplicate:
  en: Duplicate
  nb: Dupliser
  ro: Duplică
  ko: 복제
  ja: 複製
  fa: تکثیر
playground_ui_left:
  en: Move left
  nb: Flytt til venstre
  ro: Mută la stânga
  ko: 왼쪽으로 옮기기
  ja: 左へ移動
  fa: بردن به چپ
playground_ui_right:
  en: Move right
  nb: Flytt til høyre
  ro: Mută la dreapta
  ko: 오른쪽으로 옮기기
  ja: 右へ移動
  fa: بردن به راست
playground_ui_remove:
  en: Remove
  nb: Fjern
  ro: Șterge
  ko: 삭제
  ja: 削除
  fa: حذف
playground_ui_how:
  en: Choose a node to change it. Choose a leaf again to type its value.
  nb: Velg en node for å endre den. Velg en sluttnode én gang til for å skrive verdien.
  ro: Alege un nod ca să-l modifici. Alege din nou o frunză ca să-i scrii valoarea.
  ko: 노드를 고르면 바꿀 수 있습니다. 단말 노드를 한 번 더 고르면 값을 입력합니다.
  ja: ノードを選ぶと変更できます。葉をもう一度選ぶと値を入力できます。
  fa: برای تغییر هر گره آن را برگزینید. برای نوشتن ارزش یک برگ، دوباره آن را برگزینید.
playground_ui_keys:
  en: Keyboard
  nb: Tastatur
  ro: Tastatură
  ko: 키보드
  ja: キーボード
  fa: صفحه‌کلید
playground_ui_key_arrows:
  en: Go to another node
  nb: Gå til en annen node
  ro: Treci la alt nod
  ko: 다른 노드로 이동
  ja: 別のノードへ移る
  fa: رفتن به گره دیگر
playground_ui_key_enter:
  en: Type a leaf’s value, and go on to the next leaf
  nb: Skriv verdien til en sluttnode, og gå til den neste
  ro: Scrie valoarea unei frunze și treci la următoarea
  ko: 단말 노드의 값을 입력하고 다음 단말 노드로 이동
  ja: 葉の値を入力して次の葉へ進む
  fa: نوشتن ارزش برگ و رفتن به برگ بعدی
playground_ui_key_player:
  en: Change the player
  nb: Bytt spiller
  ro: Schimbă jucătorul
  ko: 플레이어 바꾸기
  ja: プレイヤーを替える
  fa: تغییر بازیکن
playground_ui_game:
  en: This tree grows from a game’s rules.
  nb: Dette treet vokser fram av reglene i et spill.
  ro: Acest arbore crește din regulile unui joc.
  ko: 이 트리는 게임 규칙에서 만들어집니다.
  ja: この木はゲームのルールから作られています。
  fa: این درخت از قواعد یک بازی ساخته می‌شود.
playground_ui_write_out:
  en: Write it out, to edit it
  nb: Skriv det ut for å redigere det
  ro: Scrie-l nod cu nod ca să-l modifici
  ko: 편집할 수 있게 풀어 쓰기
  ja: 書き出して編集する
  fa: نوشتن گره‌به‌گره برای ویرایش
playground_ui_random:
  en: Random tree
  nb: Tilfeldig tre
  ro: Arbore aleator
  ko: 무작위 트리
  ja: ランダムな木
  fa: درخت تصادفی
playground_ui_plies:
  en: Levels
  nb: Nivåer
  ro: Niveluri
  ko: 층 수
  ja: 段数
  fa: شمار سطح‌ها
playground_ui_children:
  en: Children
  nb: Barnenoder
  ro: Fii
  ko: 자식 수
  ja: 子の数
  fa: شمار فرزندان
playground_ui_search:
  en: Search
  nb: Søk
  ro: Căutare
  ko: 탐색
  ja: 探索
  fa: جست‌وجو
playground_ui_further:
  en: More settings
  nb: Flere innstillinger
  ro: Mai multe setări
  ko: 다른 설정
  ja: その他の設定
  fa: تنظیم‌های بیشتر
playground_ui_figure:
  en: How it is drawn
  nb: Slik tegnes det
  ro: Cum este desenat
  ko: 그리는 방식
  ja: 図の描き方
  fa: شیوهٔ رسم
playground_ui_file:
  en: Tree file (YAML)
  nb: Trefil (YAML)
  ro: Fișierul arborelui (YAML)
  ko: 트리 파일(YAML)
  ja: 木のファイル（YAML）
  fa: پروندهٔ درخت (YAML)
playground_ui_save:
  en: Save and share
  nb: Lagre og del
  ro: Salvează și distribuie
  ko: 저장과 공유
  ja: 保存と共有
  fa: ذخیره و هم‌رسانی
playground_ui_beamer:
  en: All steps (Beamer)
  nb: Alle steg (Beamer)
  ro: Toți pașii (Beamer)
  ko: 모든 단계(Beamer)
  ja: 全ステップ（Beamer）
  fa: همهٔ گام‌ها (Beamer)
playground_ui_copy:
  en: Copy link
  nb: Kopier lenke
  ro: Copiază linkul
  ko: 링크 복사
  ja: リンクをコピー
  fa: رونوشت پیوند
playground_ui_copied:
  en: The link is copied. It holds the whole tree file.
  nb: Lenken er kopiert. Den inneholder hele trefilen.
  ro: Linkul este copiat. Conține tot fișierul arborelui.
  ko: 링크를 복사했습니다. 트리 파일 전체가 들어 있습니다.
  ja: リンクをコピーしました。木のファイル全体が含まれています。
  fa: پیوند رونوشت شد. همهٔ پروندهٔ درخت در آن است.
playground_ui_not_copied:
  en: Copy the link from the address bar.
  nb: Kopier lenken fra adressefeltet.
  ro: Copiază linkul din bara de adrese.
  ko: 주소 표시줄에서 링크를 복사하세요.
  ja: アドレスバーからリンクをコピーしてください。
  fa: پیوند را از نوار نشانی رونوشت کنید.
playground_ui_working:
  en: Working…
  nb: Arbeider …
  ro: Se calculează…
  ko: 계산 중…
  ja: 計算中…
  fa: در حال محاسبه…
playground_ui_faulty:
  en: This tree file has a fault.
  nb: Det er en feil i trefilen.
  ro: Fișierul arborelui are o greșeală.
  ko: 트리 파일에 오류가 있습니다.
  ja: 木のファイルに誤りがあります。
  fa: پروندهٔ درخت خطا دارد.
playground_ui_unsuited:
  en: Something in this tree or its settings has to change.
  nb: Noe i treet eller innstillingene må endres.
  ro: Ceva din arbore sau din setări trebuie schimbat.
  ko: 이 트리나 설정에 고쳐야 할 곳이 있습니다.
  ja: この木か設定に、変更が必要なところがあります。
  fa: چیزی در این درخت یا تنظیم‌های آن باید تغییر کند.
playground_ui_refused:
  en: That couldn’t be done, so nothing has changed.
  nb: Det gikk ikke, så ingenting er endret.
  ro: Nu s-a putut, așa că nu s-a schimbat nimic.
  ko: 그렇게 할 수 없어서 아무것도 바뀌지 않았습니다.
  ja: 実行できなかったため、何も変わっていません。
  fa: این کار شدنی نبود و چیزی تغییر نکرد.
playground_ui_too_large:
  en: This is past the limit of what the playground can work out. Use a smaller tree or a shorter search.
  nb: Dette er over grensen for hva lekeplassen kan regne ut. Bruk et mindre tre eller et kortere søk.
  ro: Asta depășește limita a ceea ce poate calcula atelierul. Folosește un arbore mai mic sau o căutare mai scurtă.
  ko: 실험실에서 계산할 수 있는 한도를 넘었습니다. 더 작은 트리나 더 짧은 탐색을 쓰세요.
  ja: プレイグラウンドで計算できる限度を超えています。木を小さくするか、探索を短くしてください。
  fa: این از حد توان محاسبهٔ کارگاه بیرون است. درختی کوچک‌تر یا جست‌وجویی کوتاه‌تر به کار ببرید.
playground_result_value:
  en: Value
  nb: Verdi
  ro: Valoare
  ko: 값
  ja: 評価値
  fa: ارزش
playground_result_best_move:
  en: Best move
  nb: Beste trekk
  ro: Cea mai bună mutare
  ko: 최선의 수
  ja: 最善手
  fa: بهترین حرکت
playground_result_most_visited:
  en: Most visited move
  nb: Mest besøkte trekk
  ro: Cea mai vizitată mutare
  ko: 가장 많이 방문한 수
  ja: 訪問回数が最多の手
  fa: پربازدیدترین حرکت
playground_result_read:
  en: Leaves read
  nb: Sluttnoder lest
  ro: Frunze citite
  ko: 읽은 단말 노드
  ja: 読んだ葉
  fa: برگ‌های خوانده‌شده
playground_result_cuts:
  en: Cuts
  nb: Kutt
  ro: Retezări
  ko: 컷
  ja: カット
  fa: برش‌ها
playground_result_passes:
  en: Passes
  nb: Runder
  ro: Treceri
  ko: 패스
  ja: パス
  fa: گذرها
playground_out_of:
  en: '{{ part }} of {{ whole }}'
  nb: '{{ part }} av {{ whole }}'
  ro: '{{ part }} din {{ whole }}'
  ko: '{{ whole }}개 중 {{ part }}개'
  ja: '{{ whole }}枚中{{ part }}枚'
  fa: '{{ part }} از {{ whole }}'
