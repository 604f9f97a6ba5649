# The playground's fields as `playground_KEY`, and their choices as `playground_KEY_WORD`. The translations are model-written.
playground_algorithm:
  en: Algorithm
  nb: Algoritme
  ro: Algoritm
  ko: 알고리즘
  ja: アルゴリズム
  fa: الگوریتم
playground_algorithm_alpha_beta:
  en: Alpha-beta
  nb: Alfa-beta
  ro: Alfa-beta
  ko: 알파-베타
  ja: アルファ・ベータ法
  fa: آلفا-بتا
playground_algorithm_minimax:
  en: Minimax
  nb: Minimaks
  ro: Minimax
  ko: 미니맥스
  ja: ミニマックス法
  fa: مینی‌ماکس
playground_algorithm_max_n:
  en: Several players (max-n)
  nb: Flere spillere (max-n)
  ro: Mai mulți jucători (max-n)
  ko: 여러 플레이어(max-n)
  ja: 多人数（max-n）
  fa: چند بازیکن (max-n)
playground_algorithm_sss:
  en: SSS*
  nb: SSS*
  ro: SSS*
  ko: SSS*
  ja: SSS*
  fa: ⁦SSS*⁩
playground_algorithm_mcts:
  en: Monte Carlo
  nb: Monte Carlo
  ro: Monte Carlo
  ko: 몬테카를로
  ja: モンテカルロ木探索
  fa: مونت‌کارلو
playground_order:
  en: Order of children
  nb: Rekkefølge
  ro: Ordinea fiilor
  ko: 자식 순서
  ja: 子を調べる順
  fa: ترتیب فرزندان
playground_order_written:
  en: Left to right
  nb: Fra venstre
  ro: De la stânga
  ko: 왼쪽부터
  ja: 左から
  fa: از چپ به راست
playground_order_reversed:
  en: Right to left
  nb: Fra høyre
  ro: De la dreapta
  ko: 오른쪽부터
  ja: 右から
  fa: از راست به چپ
playground_order_best:
  en: Best first
  nb: Beste først
  ro: Întâi cel mai bun
  ko: 최선의 수부터
  ja: 最善手から
  fa: نخست بهترین
playground_order_worst:
  en: Worst first
  nb: Dårligste først
  ro: Întâi cel mai slab
  ko: 최악의 수부터
  ja: 最悪手から
  fa: نخست بدترین
playground_order_estimate:
  en: By estimate
  nb: Etter anslag
  ro: După estimare
  ko: 추정값 순
  ja: 見積もりの順
  fa: بر پایهٔ برآورد
playground_order_killer:
  en: Killer move first
  nb: Killer-trekket først
  ro: Întâi mutarea „killer”
  ko: 킬러 수부터
  ja: キラー手から
  fa: نخست حرکت کشنده
playground_order_history:
  en: By history of cuts
  nb: Etter tidligere kutt
  ro: După istoricul retezărilor
  ko: 컷 이력 순
  ja: カットの履歴の順
  fa: بر پایهٔ پیشینهٔ برش‌ها
playground_order_previous:
  en: Last pass’s best first
  nb: Forrige rundes beste først
  ro: După trecerea anterioară
  ko: 이전 패스의 최선부터
  ja: 前のパスの最善手から
  fa: نخست بهترینِ گذر پیشین
playground_order_fewest:
  en: Fewest leaves
  nb: Færrest sluttnoder
  ro: Cele mai puține frunze
  ko: 단말 노드 최소
  ja: 読む葉が最少
  fa: کمترین برگ
playground_cut_on_equal:
  en: Cut when
  nb: Kutt når
  ro: Retează când
  ko: 컷 조건
  ja: カットの条件
  fa: شرط برش
playground_fail:
  en: Returned value
  nb: Returverdi
  ro: Valoarea întoarsă
  ko: 반환값
  ja: 返す値
  fa: مقدار بازگشتی
playground_fail_soft:
  en: Fail-soft
  nb: Fail-soft
  ro: Fail-soft
  ko: Fail-soft
  ja: Fail-soft
  fa: Fail-soft
playground_fail_hard:
  en: Fail-hard
  nb: Fail-hard
  ro: Fail-hard
  ko: Fail-hard
  ja: Fail-hard
  fa: Fail-hard
playground_depth:
  en: Depth limit
  nb: Dybdegrense
  ro: Limita de adâncime
  ko: 깊이 제한
  ja: 深さの上限
  fa: حد عمق
playground_beam:
  en: Beam width
  nb: Strålebredde
  ro: Lățimea fasciculului
  ko: 빔 너비
  ja: ビーム幅
  fa: پهنای پرتو
playground_window:
  en: Starting window
  nb: Startvindu
  ro: Fereastra inițială
  ko: 시작 탐색 창
  ja: 最初の探索窓
  fa: پنجرهٔ آغازین
playground_leaf_range:
  en: Range of the leaves
  nb: Verdiområde for sluttnoder
  ro: Intervalul frunzelor
  ko: 단말 노드 값의 범위
  ja: 葉の値の範囲
  fa: بازهٔ ارزش برگ‌ها
playground_payoff_sum:
  en: Largest sum of payoffs
  nb: Største sum av gevinster
  ro: Suma maximă a câștigurilor
  ko: 보수 합의 상한
  ja: 利得の合計の上限
  fa: بیشینهٔ مجموع سودها
playground_deepen:
  en: Iterative deepening
  nb: Iterativ fordypning
  ro: Adâncire iterativă
  ko: 반복적 깊이 증가
  ja: 反復深化
  fa: تعمیق تکراری
playground_iterations:
  en: Iterations
  nb: Iterasjoner
  ro: Iterații
  ko: 반복 횟수
  ja: 反復回数
  fa: شمار تکرارها
playground_exploration:
  en: Weight of exploration
  nb: Vekt på utforsking
  ro: Ponderea explorării
  ko: 탐험 가중치
  ja: 探索項の重み
  fa: وزن کاوش
playground_rollouts:
  en: Rollouts
  nb: Utspillinger
  ro: Simulări
  ko: 롤아웃
  ja: プレイアウト
  fa: شبیه‌سازی‌ها
playground_seed:
  en: Random seed
  nb: Frø
  ro: Sămânță aleatoare
  ko: 난수 시드
  ja: 乱数の種
  fa: بذر تصادفی
playground_scoring:
  en: Scoring
  nb: Poengregning
  ro: Punctaj
  ko: 점수 방식
  ja: 得点の数え方
  fa: امتیازدهی
playground_scoring_zero_sum:
  en: Zero-sum
  nb: Nullsum
  ro: Sumă nulă
  ko: 제로섬
  ja: ゼロ和
  fa: مجموع صفر
playground_scoring_wins:
  en: Wins
  nb: Seire
  ro: Victorii
  ko: 승리 수
  ja: 勝ち数
  fa: شمار بردها
playground_stop_after:
  en: Last pass or iteration
  nb: Siste runde eller iterasjon
  ro: Ultima trecere sau iterație
  ko: 마지막 패스 또는 반복
  ja: 最後のパスまたは反復
  fa: آخرین گذر یا تکرار
playground_players:
  en: Turns
  nb: Turrekkefølge
  ro: Ordinea jucătorilor
  ko: 차례
  ja: 手番の順
  fa: نوبت‌ها
playground_names:
  en: Names of nodes
  nb: Navn på noder
  ro: Numele nodurilor
  ko: 노드 이름
  ja: ノードの名前
  fa: نام گره‌ها
playground_names_paths:
  en: By path
  nb: Etter sti
  ro: După drum
  ko: 경로
  ja: 経路
  fa: با مسیر
playground_names_numbers:
  en: By number
  nb: Med tall
  ro: Cu numere
  ko: 번호
  ja: 番号
  fa: با شماره
playground_names_letters:
  en: By letter
  nb: Med bokstaver
  ro: Cu litere
  ko: 알파벳
  ja: アルファベット
  fa: با حرف
playground_view:
  en: Show
  nb: Vis
  ro: Arată
  ko: 표시
  ja: 表示
  fa: نمایش
playground_view_pruning:
  en: The search
  nb: Søket
  ro: Căutarea
  ko: 탐색 결과
  ja: 探索の結果
  fa: جست‌وجو
playground_view_values:
  en: Every true value
  nb: Alle sanne verdier
  ro: Toate valorile reale
  ko: 모든 참값
  ja: すべての真の値
  fa: همهٔ ارزش‌های واقعی
playground_view_tree:
  en: The tree alone
  nb: Bare treet
  ro: Doar arborele
  ko: 트리만
  ja: 木だけ
  fa: فقط درخت
playground_shapes:
  en: Shapes
  nb: Former
  ro: Forme
  ko: 모양
  ja: 形
  fa: شکل گره‌ها
playground_shapes_triangles:
  en: Triangles
  nb: Trekanter
  ro: Triunghiuri
  ko: 삼각형
  ja: 三角形
  fa: مثلث
playground_shapes_squares:
  en: Squares and circles
  nb: Kvadrater og sirkler
  ro: Pătrate și cercuri
  ko: 사각형과 원
  ja: 四角と円
  fa: مربع و دایره
playground_shapes_circles:
  en: Circles
  nb: Sirkler
  ro: Cercuri
  ko: 원
  ja: 円
  fa: دایره
playground_show_names:
  en: Names
  nb: Navn
  ro: Nume
  ko: 이름
  ja: 名前
  fa: نام‌ها
playground_show_moves:
  en: Moves
  nb: Trekk
  ro: Mutări
  ko: 수
  ja: 指し手
  fa: حرکت‌ها
playground_show_levels:
  en: Players
  nb: Spillere
  ro: Jucători
  ko: 플레이어
  ja: プレイヤー
  fa: بازیکنان
playground_show_windows:
  en: α and β
  nb: α og β
  ro: α și β
  ko: α와 β
  ja: αとβ
  fa: α و β
playground_show_best_line:
  en: Best line
  nb: Beste linje
  ro: Cea mai bună linie
  ko: 최선의 수순
  ja: 最善手順
  fa: بهترین مسیر
playground_show_ties:
  en: Equally good moves
  nb: Like gode trekk
  ro: Mutări la fel de bune
  ko: 똑같이 좋은 수
  ja: 同じ評価の手
  fa: حرکت‌های هم‌ارزش
playground_show_legend:
  en: Legend
  nb: Tegnforklaring
  ro: Legendă
  ko: 범례
  ja: 凡例
  fa: راهنما
playground_show_notes:
  en: Notes
  nb: Merknader
  ro: Note
  ko: 메모
  ja: 注記
  fa: یادداشت‌ها
playground_show_estimates:
  en: Estimates
  nb: Anslag
  ro: Estimări
  ko: 추정값
  ja: 見積もり
  fa: برآوردها
playground_show_search_order:
  en: In the order searched
  nb: I søkerekkefølge
  ro: În ordinea căutării
  ko: 탐색한 순서대로
  ja: 探索した順に並べる
  fa: به ترتیب جست‌وجو
