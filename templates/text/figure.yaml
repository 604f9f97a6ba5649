# Words in figures and their legends. The translations are model-written.
root:
  en: root
  nb: roten
  ro: rădăcină
  ko: 루트
  ja: 根
  fa: ریشه
max:
  en: MAX
  nb: MAX
  ro: MAX
  ko: MAX
  ja: MAX
  fa: MAX
min:
  en: MIN
  nb: MIN
  ro: MIN
  ko: MIN
  ja: MIN
  fa: MIN
chance:
  en: Chance
  nb: Sjanse
  ro: Șansă
  ko: 확률
  ja: 確率
  fa: شانس
median:
  en: Median
  nb: Median
  ro: Mediană
  ko: 중앙값
  ja: 中央値
  fa: میانه
first:
  en: Always first
  nb: Alltid først
  ro: Mereu primul
  ko: 항상 처음
  ja: 常に最初
  fa: همیشه نخست
last:
  en: Always last
  nb: Alltid sist
  ro: Mereu ultimul
  ko: 항상 마지막
  ja: 常に最後
  fa: همیشه آخر
figure_tree:
  en: Game tree with {{ leaves }} {{ leaves | plural(one="leaf", other="leaves") }}
  nb: Spilltre med {{ leaves }} {{ leaves | plural(one="sluttnode", other="sluttnoder") }}
  ro: Arbore de joc cu {{ leaves }} {{ leaves | plural(one="frunză", few="frunze", other="de frunze") }}
  ko: 단말 노드가 {{ leaves }}개인 게임 트리
  ja: 葉が{{ leaves }}個のゲーム木
  fa: درخت بازی با {{ leaves }} برگ
figure_position:
  en: Position
  nb: Stilling
  ro: Poziție
  ko: 국면
  ja: 局面
  fa: وضعیت بازی
figure_unread:
  en: never read
  nb: aldri lest
  ro: necitit
  ko: 읽지 않음
  ja: 読まれない
  fa: خوانده‌نشده
figure_dropped:
  en: dropped by the beam
  nb: forkastet av strålesøket
  ro: eliminat de fascicul
  ko: 빔에서 제외됨
  ja: ビームから除外
  fa: کنارگذاشته‌شده در جست‌وجوی پرتوی
figure_alpha_cut:
  en: alpha cut
  nb: alfakutt
  ro: retezare alfa
  ko: 알파 컷
  ja: αカット
  fa: برش آلفا
figure_beta_cut:
  en: beta cut
  nb: betakutt
  ro: retezare beta
  ko: 베타 컷
  ja: βカット
  fa: برش بتا
figure_best_line:
  en: best line
  nb: beste linje
  ro: cea mai bună linie
  ko: 최선의 수순
  ja: 最善手順
  fa: بهترین مسیر
figure_upper:
  en: 'at most: a bound, not a value'
  nb: 'høyst: en grense, ikke en verdi'
  ro: 'cel mult: o margine, nu o valoare'
  ko: '이하: 값이 아닌 상한'
  ja: 以下（値ではなく上界）
  fa: 'حداکثر: کران، نه ارزش'
figure_lower:
  en: 'at least: a bound, not a value'
  nb: 'minst: en grense, ikke en verdi'
  ro: 'cel puțin: o margine, nu o valoare'
  ko: '이상: 값이 아닌 하한'
  ja: 以上（値ではなく下界）
  fa: 'دست‌کم: کران، نه ارزش'
figure_estimate:
  en: estimate
  nb: anslag
  ro: estimare
  ko: 추정값
  ja: 見積もり
  fa: برآورد
figure_merged:
  en: same position as the node named
  nb: samme stilling som noden som er nevnt
  ro: aceeași poziție ca nodul indicat
  ko: 표시된 노드와 같은 국면
  ja: 示したノードと同じ局面
  fa: همان وضعیتِ گرهِ نام‌برده
figure_repeated:
  en: back to a position on its own path
  nb: tilbake til en stilling på samme sti
  ro: revine la o poziție de pe același drum
  ko: 같은 경로의 앞선 국면으로 되돌아옴
  ja: 同じ経路上の局面に戻る
  fa: بازگشت به وضعیتی در همان مسیر
figure_symmetry:
  en: symmetric moves are left out
  nb: symmetriske trekk er utelatt
  ro: mutările simetrice sunt omise
  ko: 대칭인 수는 생략
  ja: 対称な手は省略
  fa: حرکت‌های متقارن حذف شده‌اند
figure_true_value:
  en: 'true value: {{ value }}'
  nb: 'sann verdi: {{ value }}'
  ro: 'valoarea reală: {{ value }}'
  ko: '실제 값: {{ value }}'
  ja: 真の値：{{ value }}
  fa: 'ارزش واقعی: {{ value }}'
figure_order_reversed:
  en: searched from right to left
  nb: søkt fra høyre mot venstre
  ro: căutare de la dreapta la stânga
  ko: 오른쪽에서 왼쪽으로 탐색
  ja: 右から左へ探索
  fa: جست‌وجو از راست به چپ
figure_order_best:
  en: best move searched first
  nb: beste trekk søkes først
  ro: întâi cea mai bună mutare
  ko: 최선의 수부터 탐색
  ja: 最善手から探索
  fa: نخست بهترین حرکت جست‌وجو می‌شود
figure_order_worst:
  en: worst move searched first
  nb: dårligste trekk søkes først
  ro: întâi cea mai slabă mutare
  ko: 최악의 수부터 탐색
  ja: 最悪手から探索
  fa: نخست بدترین حرکت جست‌وجو می‌شود
figure_order_estimate:
  en: best estimate searched first
  nb: beste anslag søkes først
  ro: întâi cea mai bună estimare
  ko: 추정값이 좋은 수부터 탐색
  ja: 見積もりの良い手から探索
  fa: نخست حرکتی جست‌وجو می‌شود که بهترین برآورد را دارد
figure_order_killer:
  en: killer move searched first
  nb: killer-trekket søkes først
  ro: întâi mutarea „killer”
  ko: 킬러 수부터 탐색
  ja: キラー手から探索
  fa: نخست حرکت کشنده جست‌وجو می‌شود
figure_order_history:
  en: moves that cut most often searched first
  nb: trekk som oftest ga kutt, søkes først
  ro: întâi mutările care au retezat cel mai des
  ko: 컷을 많이 일으킨 수부터 탐색
  ja: カットの多かった手から探索
  fa: نخست حرکت‌هایی جست‌وجو می‌شوند که بیشترین برش را داشته‌اند
figure_order_previous:
  en: best move of the pass before searched first
  nb: beste trekk fra forrige runde søkes først
  ro: întâi cea mai bună mutare din trecerea anterioară
  ko: 이전 패스의 최선의 수부터 탐색
  ja: 前のパスの最善手から探索
  fa: نخست بهترین حرکتِ گذر پیشین جست‌وجو می‌شود
figure_order_fewest:
  en: searched in the order that reads fewest leaves
  nb: søkt i rekkefølgen som leser færrest sluttnoder
  ro: în ordinea care citește cele mai puține frunze
  ko: 단말 노드를 가장 적게 읽는 순서로 탐색
  ja: 読む葉が最も少ない順に探索
  fa: جست‌وجو به ترتیبی که کمترین برگ را می‌خواند
figure_search_order:
  en: drawn in the order searched
  nb: tegnet i søkerekkefølge
  ro: desenat în ordinea căutării
  ko: 탐색한 순서대로 그림
  ja: 探索した順に表示
  fa: به ترتیب جست‌وجو کشیده شده
figure_shallow_cut:
  en: shallow cut
  nb: grunt kutt
  ro: retezare superficială
  ko: 얕은 컷
  ja: 浅いカット
  fa: برش کم‌عمق
figure_payoffs:
  en: payoffs of {{ players }}
  nb: gevinstene til {{ players }}
  ro: câștigurile pentru {{ players }}
  ko: '{{ players }}의 보수'
  ja: '{{ players }}の利得'
  fa: سودهای {{ players }} (از چپ به راست)
figure_stats:
  en: total for the player who moved into it, and visits
  nb: sum for spilleren som flyttet hit, og besøk
  ro: totalul jucătorului care a mutat în nod și vizitele
  ko: 이곳으로 둔 플레이어의 합계와 방문 횟수
  ja: ここへ指した側の合計と訪問回数
  fa: مجموع از دید بازیکنی که به این گره حرکت کرده است، و شمار بازدیدها
figure_outside:
  en: outside the search tree
  nb: utenfor søketreet
  ro: în afara arborelui de căutare
  ko: 탐색 트리 밖
  ja: 探索木の外
  fa: بیرون از درخت جست‌وجو
figure_most_visited:
  en: most visited move
  nb: mest besøkte trekk
  ro: cea mai vizitată mutare
  ko: 가장 많이 방문한 수
  ja: 訪問回数が最多の手
  fa: پربازدیدترین حرکت
figure_continued:
  en: continued at the same numeral
  nb: fortsetter ved samme romertall
  ro: continuă la aceeași cifră romană
  ko: 같은 로마 숫자에서 이어짐
  ja: 同じローマ数字の所に続く
  fa: ادامه در همان عدد رومی
