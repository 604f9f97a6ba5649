# Exam papers and keys. The translations are model-written.
# In Persian, \u2066 and \u2069 keep a formula left to right, and \u2060 keeps a term on one line.
exam_name:
  en: Name
  nb: Navn
  ro: Nume
  ko: 이름
  ja: 氏名
  fa: نام و نام خانوادگی
exam_id:
  en: Student ID
  nb: Studentnummer
  ro: Număr matricol
  ko: 학번
  ja: 学籍番号
  fa: شمارهٔ دانشجویی
exam_variant:
  en: Variant
  nb: Variant
  ro: Varianta
  ko: 유형
  ja: 問題セット
  fa: نسخه
exam_fingerprint:
  en: Fingerprint
  nb: Kontrollkode
  ro: Cod de control
  ko: 확인 코드
  ja: 照合コード
  fa: کد تطبیق
exam_score:
  en: Score
  nb: Poengsum
  ro: Punctaj
  ko: 점수
  ja: 得点
  fa: نمره
exam_points:
  en: '{{ n }} {{ n | plural(one="point", other="points") }}'
  nb: '{{ n }} poeng'
  ro: '{{ n }} {{ n | plural(one="punct", few="puncte", other="de puncte") }}'
  ko: '{{ n }}점'
  ja: '{{ n }}点'
  fa: '{{ n }} نمره'
exam_question:
  en: Question {{ n }}
  nb: Oppgave {{ n }}
  ro: Subiectul {{ n }}
  ko: 문제 {{ n }}
  ja: 問{{ n }}
  fa: سؤال {{ n }}
exam_continued:
  en: Question {{ n }}, continued
  nb: Oppgave {{ n }}, fortsatt
  ro: Subiectul {{ n }} (continuare)
  ko: 문제 {{ n }} (계속)
  ja: 問{{ n }}（続き）
  fa: ادامهٔ سؤال {{ n }}
exam_conventions:
  en: Conventions
  nb: Konvensjoner
  ro: Convenții
  ko: 풀이 규칙
  ja: 解答上の約束
  fa: قراردادها
exam_rough_work:
  en: This page is for rough work.
  nb: Denne siden er til kladd.
  ro: Această pagină este pentru ciornă.
  ko: 이 면은 연습장으로 사용하십시오.
  ja: このページは下書きに使ってよい。
  fa: این صفحه برای چرک‌نویس است.
exam_rule_alpha_beta:
  en: Search with alpha-beta pruning, starting from α = −∞ and β = +∞.
  nb: Søk med alfa-beta-beskjæring, og start med α = −∞ og β = +∞.
  ro: Căutarea se face cu retezare alfa-beta, pornind de la α = −∞ și β = +∞.
  ko: α = −∞, β = +∞에서 시작하여 알파-베타 가지치기로 탐색합니다.
  ja: α = −∞、β = +∞ から始めて、αβ法で探索する。
  fa: "با هرس آلفا-بتا جست‌وجو کنید و از \u2066α = −∞\u2069 و \u2066β = +∞\u2069 آغاز کنید."
exam_rule_minimax:
  en: Search with minimax, without pruning.
  nb: Søk med minimaks, uten beskjæring.
  ro: Căutarea se face cu minimax, fără retezare.
  ko: 가지치기 없이 미니맥스로 탐색합니다.
  ja: 枝刈りをせず、ミニマックス法で探索する。
  fa: با مینی‌ماکس و بدون هرس جست‌وجو کنید.
exam_rule_written:
  en: Each node tries its children from left to right.
  nb: Hver node prøver barnenodene fra venstre mot høyre.
  ro: Fiecare nod își încearcă fiii de la stânga la dreapta.
  ko: 각 노드는 자식 노드를 왼쪽에서 오른쪽으로 탐색합니다.
  ja: 各ノードは子ノードを左から右へ調べる。
  fa: هر گره فرزندانش را از چپ به راست بررسی می‌کند.
exam_rule_reversed:
  en: Each node tries its children from right to left.
  nb: Hver node prøver barnenodene fra høyre mot venstre.
  ro: Fiecare nod își încearcă fiii de la dreapta la stânga.
  ko: 각 노드는 자식 노드를 오른쪽에서 왼쪽으로 탐색합니다.
  ja: 各ノードは子ノードを右から左へ調べる。
  fa: هر گره فرزندانش را از راست به چپ بررسی می‌کند.
exam_rule_best:
  en: Each player tries its best child first, by minimax value; equal children go from left to right.
  nb: Hver spiller prøver sin beste barnenode først, etter minimaksverdi; like gode barnenoder tas fra venstre mot høyre.
  ro: Fiecare jucător încearcă întâi fiul cel mai bun pentru el, după valoarea minimax; fiii egali se iau de la stânga la dreapta.
  ko: 각 플레이어는 미니맥스 값이 자신에게 좋은 자식 노드부터 탐색하고, 값이 같으면 왼쪽부터 탐색합니다.
  ja: 各プレイヤーはミニマックス値が自分に有利な子ノードから順に調べる。同じ値なら左から調べる。
  fa: هر بازیکن نخست فرزندی را بررسی می‌کند که ارزش مینی‌ماکس آن برای او بهترین است؛ فرزندان هم‌ارزش از چپ به راست بررسی می‌شوند.
exam_rule_worst:
  en: Each player tries its worst child first, by minimax value; equal children go from left to right.
  nb: Hver spiller prøver sin dårligste barnenode først, etter minimaksverdi; like gode barnenoder tas fra venstre mot høyre.
  ro: Fiecare jucător încearcă întâi fiul cel mai slab pentru el, după valoarea minimax; fiii egali se iau de la stânga la dreapta.
  ko: 각 플레이어는 미니맥스 값이 자신에게 나쁜 자식 노드부터 탐색하고, 값이 같으면 왼쪽부터 탐색합니다.
  ja: 各プレイヤーはミニマックス値が自分に不利な子ノードから順に調べる。同じ値なら左から調べる。
  fa: هر بازیکن نخست فرزندی را بررسی می‌کند که ارزش مینی‌ماکس آن برای او بدترین است؛ فرزندان هم‌ارزش از چپ به راست بررسی می‌شوند.
exam_rule_estimate:
  en: Each player tries first the child whose estimate is best for it; equal children go from left to right.
  nb: Hver spiller prøver først barnenoden med det gunstigste anslaget; barnenoder med likt anslag tas fra venstre mot høyre.
  ro: Fiecare jucător încearcă întâi fiul cu estimarea cea mai bună pentru el; fiii egali se iau de la stânga la dreapta.
  ko: 각 플레이어는 추정값이 자신에게 좋은 자식 노드부터 탐색하고, 같으면 왼쪽부터 탐색합니다.
  ja: 各プレイヤーは見積もりが自分に有利な子ノードから順に調べる。同じ値なら左から調べる。
  fa: هر بازیکن نخست فرزندی را بررسی می‌کند که برآوردش برای او بهترین است؛ در حالت برابری، ترتیب از چپ به راست است.
exam_rule_killer:
  en: Each node tries first the move that last caused a cut at its level, and then the rest from left to right.
  nb: Hver node prøver først trekket som sist ga et kutt på samme nivå, og så resten fra venstre mot høyre.
  ro: Fiecare nod încearcă întâi mutarea care a produs ultima retezare pe nivelul său, apoi restul de la stânga la dreapta.
  ko: 각 노드는 같은 깊이에서 마지막으로 컷을 일으킨 수를 먼저 탐색하고, 나머지는 왼쪽부터 탐색합니다.
  ja: 各ノードは同じ深さで直前にカットを起こした指し手を最初に調べ、残りは左から調べる。
  fa: هر گره نخست حرکتی را بررسی می‌کند که آخرین برش همان سطح را پدید آورده است و سپس بقیه را از چپ به راست.
exam_rule_history:
  en: Each player tries first the moves with which it has caused most cuts so far; equal moves go from left to right.
  nb: Hver spiller prøver først trekkene den har fått flest kutt med så langt; trekk med like mange kutt tas fra venstre mot høyre.
  ro: Fiecare jucător încearcă întâi mutările cu care a produs cele mai multe retezări până atunci; mutările egale se iau de la stânga la dreapta.
  ko: 각 플레이어는 지금까지 자신이 컷을 많이 일으킨 수부터 탐색하고, 같으면 왼쪽부터 탐색합니다.
  ja: 各プレイヤーはそれまでに自分が多くのカットを起こした指し手から調べる。同数なら左から調べる。
  fa: هر بازیکن نخست حرکت‌هایی را بررسی می‌کند که تاکنون با آن‌ها بیشترین برش را داشته است؛ در حالت برابری، ترتیب از چپ به راست است.
exam_rule_cut_on_equal:
  en: A node updates α or β, and then cuts if α ≥ β and it has a child left.
  nb: En node oppdaterer α eller β, og kutter deretter hvis α ≥ β og den har barnenoder igjen.
  ro: Un nod actualizează α sau β, apoi retează dacă α ≥ β și mai are fii nevizitați.
  ko: 노드는 α 또는 β를 갱신한 뒤, α ≥ β이고 남은 자식 노드가 있으면 컷합니다.
  ja: ノードは α または β を更新した後、α ≥ β で、かつ子ノードが残っていればカットする。
  fa: "هر گره α یا β را به‌روز می‌کند و سپس، اگر \u2066α ≥ β\u2069 باشد و فرزندی مانده باشد، برش می‌دهد."
exam_rule_cut_on_greater:
  en: A node updates α or β, and then cuts if α > β and it has a child left. It doesn't cut when α = β.
  nb: En node oppdaterer α eller β, og kutter deretter hvis α > β og den har barnenoder igjen. Den kutter ikke når α = β.
  ro: Un nod actualizează α sau β, apoi retează dacă α > β și mai are fii nevizitați. Nu retează când α = β.
  ko: 노드는 α 또는 β를 갱신한 뒤, α > β이고 남은 자식 노드가 있으면 컷합니다. α = β일 때는 컷하지 않습니다.
  ja: ノードは α または β を更新した後、α > β で、かつ子ノードが残っていればカットする。α = β ではカットしない。
  fa: "هر گره α یا β را به‌روز می‌کند و سپس، اگر \u2066α > β\u2069 باشد و فرزندی مانده باشد، برش می‌دهد. در حالت \u2066α = β\u2069 برشی رخ نمی‌دهد."
exam_rule_soft:
  en: A node returns the best result it has seen, even one outside its window (fail-soft).
  nb: En node returnerer det beste resultatet den har sett, også utenfor vinduet sitt (fail-soft).
  ro: Un nod întoarce cel mai bun rezultat văzut, chiar dacă este în afara ferestrei sale (fail-soft).
  ko: 노드는 탐색 창을 벗어나더라도 지금까지 본 가장 좋은 결과를 반환합니다(fail-soft).
  ja: ノードは、探索窓の外であっても、それまでに見た最良の結果を返す（fail-soft）。
  fa: "هر گره بهترین نتیجه‌ای را که دیده برمی‌گرداند، حتی اگر بیرون از پنجره‌اش باشد \u2066(fail-\u2060soft)\u2069."
exam_rule_hard:
  en: A MAX or MIN node clamps what it returns to the window it was given (fail-hard).
  nb: En MAX- eller MIN-node begrenser returverdien til vinduet den fikk (fail-hard).
  ro: Un nod MAX sau MIN limitează ceea ce întoarce la fereastra primită (fail-hard).
  ko: MAX 노드와 MIN 노드는 반환값을 자신이 받은 탐색 창 안으로 제한합니다(fail-hard).
  ja: MAXノードとMINノードは、返す値を渡された探索窓の範囲に収める（fail-hard）。
  fa: "گره MAX یا MIN مقدار بازگشتی را به پنجره‌ای که گرفته محدود می‌کند \u2066(fail-\u2060hard)\u2069."
exam_rule_beam:
  en: Each player keeps only its best children by estimate, {{ n }} at most and the leftmost of equals. Answer for the tree that is left.
  nb: Hver spiller beholder bare barnenodene med de gunstigste anslagene, høyst {{ n }}, og dem lengst til venstre ved likhet. Svar for treet som står igjen.
  ro: Fiecare jucător păstrează doar fiii cu cele mai bune estimări, cel mult {{ n }}, iar la egalitate pe cel din stânga. Răspunsurile se dau pentru arborele rămas.
  ko: 각 플레이어는 추정값이 좋은 자식 노드를 최대 {{ n }}개만 남기며, 같으면 왼쪽 것을 남깁니다. 남은 트리에 대해 답하십시오.
  ja: 各プレイヤーは見積もりが自分に有利な子ノードから順に最大{{ n }}個を残す。同じ値なら左を残す。残った木について答えること。
  fa: هر بازیکن حداکثر {{ n }} فرزند با بهترین برآورد را نگه می‌دارد و در حالت برابری، فرزند سمت چپ را. برای درخت باقی‌مانده پاسخ دهید.
exam_rule_symmetry_turns:
  en: Of moves whose boards are rotations or reflections of each other, only the first is in the tree.
  nb: Av trekk som gir brett som er rotasjoner eller speilinger av hverandre, er bare det første med i treet.
  ro: Dintre mutările ale căror table sunt rotații sau oglindiri una a alteia, doar prima apare în arbore.
  ko: 회전하거나 뒤집으면 판이 같아지는 수 가운데 첫 번째만 트리에 둡니다.
  ja: 回転や反転で同じ盤面になる手は、最初のものだけを木に含める。
  fa: از حرکت‌هایی که صفحه‌هایشان دوران یا بازتاب یکدیگرند، فقط نخستین در درخت می‌آید.
exam_rule_symmetry_mirror:
  en: Of moves whose boards mirror each other left to right, only the first is in the tree.
  nb: Av trekk som gir brett som er speilbilder av hverandre fra venstre til høyre, er bare det første med i treet.
  ro: Dintre mutările ale căror table sunt oglindite stânga–dreapta, doar prima apare în arbore.
  ko: 좌우를 뒤집으면 판이 같아지는 수 가운데 첫 번째만 트리에 둡니다.
  ja: 左右の反転で同じ盤面になる手は、最初のものだけを木に含める。
  fa: از حرکت‌هایی که صفحه‌هایشان قرینهٔ چپ و راست یکدیگرند، فقط نخستین در درخت می‌آید.
exam_rule_symmetry_heap_order:
  en: Of moves that leave the same heaps, in any order, only the first is in the tree.
  nb: Av trekk som etterlater de samme haugene, uansett rekkefølge, er bare det første med i treet.
  ro: Dintre mutările care lasă aceleași grămezi, în orice ordine, doar prima apare în arbore.
  ko: 순서만 다를 뿐 같은 더미를 남기는 수 가운데 첫 번째만 트리에 둡니다.
  ja: 並び順を除いて同じ山が残る手は、最初のものだけを木に含める。
  fa: از حرکت‌هایی که همان کپه‌ها را، به هر ترتیبی، باقی می‌گذارند فقط نخستین در درخت می‌آید.
exam_rule_merge:
  en: A position is expanded once, where it first occurs, depth first from the left. Later it is a leaf, worth as much as the node that it names. A position includes who moves and, under a depth limit, its level.
  nb: En stilling utvides én gang, der den først forekommer, dybde først fra venstre. Senere er den en sluttnode med samme verdi som noden den viser til. En stilling omfatter hvem som er i trekket, og ved dybdegrense også nivået.
  ro: O poziție se extinde o singură dată, la prima apariție, în adâncime și de la stânga. Apoi este o frunză cu valoarea nodului pe care îl indică. Poziția include cine mută și, dacă adâncimea este limitată, nivelul.
  ko: 국면은 왼쪽부터 깊이 우선으로 처음 나타난 곳에서 한 번만 전개합니다. 그 뒤에는 표시된 노드와 값이 같은 단말 노드가 됩니다. 국면에는 누구의 차례인지와, 깊이 제한이 있으면 그 깊이도 포함됩니다.
  ja: 局面は、左から深さ優先で最初に現れたところで一度だけ展開する。以後は、示したノードと同じ値の葉とする。局面には手番を含め、深さ制限があるときは深さも含める。
  fa: 'هر وضعیت فقط یک بار گسترش می‌یابد: جایی که در پیمایش عمق‌نخست از چپ، نخستین بار دیده می‌شود. پس از آن برگی است هم‌ارزش با گرهی که نام می‌برد. وضعیت شامل نوبت و، اگر عمق محدود باشد، سطح آن است.'
exam_rule_merge_symmetric:
  en: Symmetric positions count as the same.
  nb: Symmetriske stillinger regnes som like.
  ro: Pozițiile simetrice sunt considerate identice.
  ko: 대칭인 국면은 같은 것으로 봅니다.
  ja: 対称な局面は同じものとみなす。
  fa: وضعیت‌های متقارن یکی به شمار می‌آیند.
exam_rule_chance:
  en: A chance node reads all its children, each with α = −∞ and β = +∞, and is worth their weighted mean.
  nb: En sjansenode leser alle barnenodene, hver med α = −∞ og β = +∞, og er verdt det vektede gjennomsnittet av dem.
  ro: Un nod de șansă își citește toți fiii, fiecare cu α = −∞ și β = +∞, și valorează media lor ponderată.
  ko: 확률 노드는 모든 자식 노드를 각각 α = −∞, β = +∞로 탐색하며, 그 가중 평균을 값으로 합니다.
  ja: 確率ノードはすべての子ノードをそれぞれ α = −∞、β = +∞ で調べ、その加重平均を値とする。
  fa: گره شانس همهٔ فرزندانش را، هر یک با ⁦α = −∞⁩ و ⁦β = +∞⁩، بررسی می‌کند و ارزشش میانگین وزنی آن‌هاست.
exam_rule_window:
  en: Search with alpha-beta pruning, starting from {{ window }}.
  nb: Søk med alfa-beta-beskjæring, og start med {{ window }}.
  ro: Căutarea se face cu retezare alfa-beta, pornind de la {{ window }}.
  ko: '{{ window }}에서 시작하여 알파-베타 가지치기로 탐색합니다.'
  ja: '{{ window }} から始めて、αβ法で探索する。'
  fa: با هرس آلفا-بتا جست‌وجو کنید و از {{ window }} آغاز کنید.
exam_rule_range:
  en: Every leaf is known to lie between L = {{ low }} and U = {{ high }}, ends included.
  nb: Det er kjent at alle sluttnoder ligger mellom L = {{ low }} og U = {{ high }}, endene medregnet.
  ro: Se știe că orice frunză se află între L = {{ low }} și U = {{ high }}, inclusiv.
  ko: 모든 단말 노드의 값은 L = {{ low }} 이상 U = {{ high }} 이하임이 알려져 있습니다.
  ja: どの葉も L = {{ low }} 以上、U = {{ high }} 以下であることが分かっている。
  fa: "می‌دانیم که ارزش هر برگ بین کران پایین L (برابر {{ low }}) و کران بالای U (برابر {{ high }}) است و می‌تواند برابر خود آن‌ها هم باشد."
exam_rule_star1_window:
  en: At a chance node, let s be the weighted sum of the children finished, p the next child’s probability, and r that of the children after it. That child gets the window (max(a, L), min(b, U)), where a = (α − s − r·U)/p and b = (β − s − r·L)/p.
  nb: I en sjansenode er s den vektede summen av de ferdige barnenodene, p sannsynligheten til den neste og r sannsynligheten til dem etter den. Den neste får vinduet (max(a, L), min(b, U)), der a = (α − s − r·U)/p og b = (β − s − r·L)/p.
  ro: Într-un nod de șansă, fie s suma ponderată a fiilor terminați, p probabilitatea fiului următor și r cea a fiilor de după el. Acel fiu primește fereastra (max(a, L), min(b, U)), unde a = (α − s − r·U)/p și b = (β − s − r·L)/p.
  ko: 확률 노드에서 탐색을 마친 자식들의 가중합을 s, 다음 자식의 확률을 p, 그 뒤 자식들의 확률의 합을 r라 합니다. 다음 자식의 탐색 창은 (max(a, L), min(b, U))이며, a = (α − s − r·U)/p, b = (β − s − r·L)/p입니다.
  ja: 確率ノードで、調べ終えた子ノードの加重和を s、次の子ノードの確率を p、その後ろの子ノードの確率の合計を r とする。次の子ノードの探索窓は (max(a, L), min(b, U)) で、a = (α − s − r·U)/p、b = (β − s − r·L)/p である。
  fa: "در گره شانس، s جمع وزنی فرزندان بررسی‌شده، p احتمال فرزند بعدی و r احتمال فرزندان پس از آن است. آن فرزند پنجرهٔ \u2066(max(a,\u00a0L),\u00a0min(b,\u00a0U))\u2069 را می‌گیرد که در آن \u2066a\u00a0=\u00a0(α\u00a0−\u00a0s\u00a0−\u00a0r·U)/p\u2069 و \u2066b\u00a0=\u00a0(β\u00a0−\u00a0s\u00a0−\u00a0r·L)/p\u2069 است."
exam_rule_star1:
  en: If it returns v ≤ a, the chance node stops and returns s + p·v + r·U. If v ≥ b, it stops and returns s + p·v + r·L.
  nb: Returnerer den v ≤ a, stopper sjansenoden og returnerer s + p·v + r·U. Er v ≥ b, stopper den og returnerer s + p·v + r·L.
  ro: Dacă fiul întoarce v ≤ a, nodul de șansă se oprește și întoarce s + p·v + r·U. Dacă v ≥ b, se oprește și întoarce s + p·v + r·L.
  ko: 자식이 반환한 값이 v ≤ a이면 확률 노드는 멈추고 s + p·v + r·U를, v ≥ b이면 멈추고 s + p·v + r·L을 반환합니다.
  ja: 子ノードの返す値が v ≤ a なら確率ノードは打ち切って s + p·v + r·U を返し、v ≥ b なら打ち切って s + p·v + r·L を返す。
  fa: "اگر مقدار بازگشتی آن \u2066v\u00a0≤\u00a0a\u2069 باشد، گره شانس می‌ایستد و \u2066s\u00a0+\u00a0p·v\u00a0+\u00a0r·U\u2069 را برمی‌گرداند. اگر \u2066v\u00a0≥\u00a0b\u2069 باشد، می‌ایستد و \u2066s\u00a0+\u00a0p·v\u00a0+\u00a0r·L\u2069 را برمی‌گرداند."
exam_rule_star1_strict:
  en: If it returns v < a, the chance node stops and returns s + p·v + r·U. If v > b, it stops and returns s + p·v + r·L.
  nb: Returnerer den v < a, stopper sjansenoden og returnerer s + p·v + r·U. Er v > b, stopper den og returnerer s + p·v + r·L.
  ro: Dacă fiul întoarce v < a, nodul de șansă se oprește și întoarce s + p·v + r·U. Dacă v > b, se oprește și întoarce s + p·v + r·L.
  ko: 자식이 반환한 값이 v < a이면 확률 노드는 멈추고 s + p·v + r·U를, v > b이면 멈추고 s + p·v + r·L을 반환합니다.
  ja: 子ノードの返す値が v < a なら確率ノードは打ち切って s + p·v + r·U を返し、v > b なら打ち切って s + p·v + r·L を返す。
  fa: "اگر مقدار بازگشتی آن \u2066v\u00a0<\u00a0a\u2069 باشد، گره شانس می‌ایستد و \u2066s\u00a0+\u00a0p·v\u00a0+\u00a0r·U\u2069 را برمی‌گرداند. اگر \u2066v\u00a0>\u00a0b\u2069 باشد، می‌ایستد و \u2066s\u00a0+\u00a0p·v\u00a0+\u00a0r·L\u2069 را برمی‌گرداند."
exam_rule_median:
  en: A median node reads all its children, each with an open window, and is worth the middle one of their values.
  nb: En mediannode leser alle barnenodene, hver med åpent vindu, og er verdt den midterste av verdiene deres.
  ro: Un nod mediană își citește toți fiii, fiecare cu fereastra deschisă, și ia valoarea din mijloc.
  ko: 중앙값 노드는 모든 자식 노드를 각각 열린 탐색 창으로 탐색하며, 그 값들의 중앙값을 값으로 합니다.
  ja: 中央値ノードはすべての子ノードをそれぞれ全開の探索窓で調べ、その中央値を値とする。
  fa: گره میانه همهٔ فرزندانش را، هر یک با پنجرهٔ کامل، بررسی می‌کند و ارزشش میانهٔ ارزش آن‌هاست.
exam_rule_first:
  en: A node that always takes its first child still reads them all, each with an open window, and is worth the leftmost.
  nb: En node som alltid velger det første barnet, leser likevel alle, hver med åpent vindu, og er verdt det samme som det lengst til venstre.
  ro: Un nod care alege mereu primul fiu îi citește totuși pe toți, fiecare cu fereastra deschisă, și valorează cât cel din stânga.
  ko: 항상 첫 번째 자식을 택하는 노드도 모든 자식을 각각 열린 탐색 창으로 탐색하며, 가장 왼쪽 자식의 값을 값으로 합니다.
  ja: 常に最初の子ノードを選ぶノードも、すべての子ノードをそれぞれ全開の探索窓で調べ、左端の値を値とする。
  fa: گرهی که همیشه نخستین فرزندش را برمی‌گزیند باز هم همه را، هر یک با پنجرهٔ کامل، بررسی می‌کند و ارزشش برابر ارزش چپ‌ترین فرزند است.
exam_rule_last:
  en: A node that always takes its last child still reads them all, each with an open window, and is worth the rightmost.
  nb: En node som alltid velger det siste barnet, leser likevel alle, hver med åpent vindu, og er verdt det samme som det lengst til høyre.
  ro: Un nod care alege mereu ultimul fiu îi citește totuși pe toți, fiecare cu fereastra deschisă, și valorează cât cel din dreapta.
  ko: 항상 마지막 자식을 택하는 노드도 모든 자식을 각각 열린 탐색 창으로 탐색하며, 가장 오른쪽 자식의 값을 값으로 합니다.
  ja: 常に最後の子ノードを選ぶノードも、すべての子ノードをそれぞれ全開の探索窓で調べ、右端の値を値とする。
  fa: گرهی که همیشه آخرین فرزندش را برمی‌گزیند باز هم همه را، هر یک با پنجرهٔ کامل، بررسی می‌کند و ارزشش برابر ارزش راست‌ترین فرزند است.
exam_rule_max_n:
  en: Search with max-n. The payoffs are those of {{ players }}, in that order. A mover tries its children from left to right, and takes the first with the most for itself.
  nb: Søk med max-n. Gevinstene tilhører {{ players }}, i den rekkefølgen. Den som er i trekket, prøver barnenodene fra venstre mot høyre og tar den første som gir størst egen gevinst.
  ro: Căutarea se face cu max-n. Câștigurile sunt, în ordine, pentru {{ players }}. Jucătorul la mutare încearcă fiii nodului de la stânga la dreapta și îl alege pe primul care îi dă cel mai mult.
  ko: max-n으로 탐색합니다. 보수는 {{ players }}의 순서입니다. 차례인 플레이어는 자식 노드를 왼쪽부터 살펴보고, 자신의 보수가 가장 큰 첫 번째 것을 택합니다.
  ja: max-n法で探索する。利得は{{ players }}の順に並ぶ。手番のプレイヤーは子ノードを左から調べ、自分の利得が最大になる最初のものを選ぶ。
  fa: "با \u2066max-n\u2069 جست‌وجو کنید. سودها از چپ به راست به ترتیب از آنِ {{ players }} است. هر بازیکن فرزندانش را از چپ به راست می‌آزماید و نخستین فرزندی را برمی‌گزیند که بیشترین سود را به خودش می‌دهد."
exam_rule_chance_payoffs:
  en: A chance node reads all its children, and takes the weighted mean of each payoff.
  nb: En sjansenode leser alle barnenodene og tar det vektede gjennomsnittet av hver gevinst.
  ro: Un nod de șansă își citește toți fiii și ia media ponderată a fiecărui câștig.
  ko: 확률 노드는 모든 자식 노드를 탐색하고, 보수마다 가중 평균을 구합니다.
  ja: 確率ノードはすべての子ノードを調べ、利得ごとに加重平均を取る。
  fa: گره شانس همهٔ فرزندانش را بررسی می‌کند و از هر سود میانگین وزنی می‌گیرد.
exam_rule_payoff_sum:
  en: No payoff is negative, and a leaf’s add up to {{ sum }} at most. A node stops once its mover has {{ test }}, where b is what the parent’s mover already has from earlier children. It is 0 at the root, at a first child, under a chance node, and where a player moves again.
  nb: Ingen gevinst er negativ, og summen i en sluttnode er høyst {{ sum }}. En node stopper når den som er i trekket, har {{ test }}, der b er det spilleren i forelderen allerede har fra tidligere barnenoder. b er 0 i rotnoden, i en første barnenode, under en sjansenode og der samme spiller flytter igjen.
  ro: Niciun câștig nu este negativ, iar suma lor într-o frunză este cel mult {{ sum }}. Un nod se oprește când jucătorul său are {{ test }}, unde b este ce are deja jucătorul din părinte de la fiii anteriori. b este 0 în rădăcină, la un prim fiu, sub un nod de șansă și când același jucător mută din nou.
  ko: 보수는 음수가 아니며, 한 단말 노드의 보수의 합은 {{ sum }} 이하입니다. 차례인 플레이어의 보수가 {{ test }}이면 노드는 멈춥니다. b는 부모의 플레이어가 앞선 자식들에서 이미 확보한 보수이며, 루트 노드, 첫 번째 자식, 확률 노드의 자식, 같은 플레이어가 다시 두는 노드에서는 0입니다.
  ja: 利得は負にならず、一つの葉での合計は{{ sum }}以下である。手番のプレイヤーの利得が {{ test }} になったらノードを打ち切る。b は親のプレイヤーが先の子ノードからすでに得ている利得で、根、最初の子ノード、確率ノードの子、同じプレイヤーが続けて指すノードでは0とする。
  fa: هیچ سودی منفی نیست و جمع سودهای هر برگ حداکثر {{ sum }} است. گره وقتی می‌ایستد که سود بازیکنش {{ test }} شود، که b سودی است که بازیکنِ والد از فرزندان پیشین دارد. b در ریشه، در نخستین فرزند، زیر گره شانس و جایی که همان بازیکن دوباره حرکت می‌کند صفر است.
exam_rule_shallow:
  en: 'Of a node that stops short of {{ sum }}, only bounds are known: at least v for its mover, and at most the rest of {{ sum }} for each other player.'
  nb: 'Om en node som stopper under {{ sum }}, kjenner vi bare grenser: minst v for den som er i trekket, og høyst resten av {{ sum }} for hver av de andre.'
  ro: 'Despre un nod care se oprește sub {{ sum }} se cunosc doar margini: cel puțin v pentru jucătorul său și cel mult restul până la {{ sum }} pentru fiecare dintre ceilalți.'
  ko: '{{ sum }}에 못 미쳐 멈춘 노드는 경계만 알 수 있습니다. 차례인 플레이어는 v 이상, 다른 플레이어는 각각 {{ sum }}에서 v를 뺀 값 이하입니다.'
  ja: '{{ sum }}に届かずに打ち切ったノードでは、手番のプレイヤーは v 以上、ほかのプレイヤーはそれぞれ{{ sum }}から v を引いた値以下であることしか分からない。'
  fa: 'از گرهی که پیش از رسیدن به {{ sum }} می‌ایستد تنها کران‌ها معلوم است: دست‌کم v برای بازیکن آن، و حداکثر باقی‌ماندهٔ {{ sum }} برای هر بازیکن دیگر.'
exam_rule_deepen:
  en: Search in passes, to depth 1, then 2, and so on up to {{ n }}. Each starts afresh, and where it stops at an inner node, it reads the estimate as a leaf.
  nb: Søk i runder, til dybde 1, så 2 og så videre til {{ n }}. Hver runde starter på nytt, og stopper den i en indre node, leser den anslaget som en sluttnode.
  ro: Căutarea se face în treceri, până la adâncimea 1, apoi 2 și tot așa până la {{ n }}. Fiecare o ia de la capăt, iar unde se oprește într-un nod intern îi citește estimarea ca pe o frunză.
  ko: 깊이를 1부터 {{ n }}까지 하나씩 늘려 가며 패스를 거듭하여 탐색합니다. 각 패스는 처음부터 시작하며, 내부 노드에서 멈추면 그 추정값을 단말 노드처럼 읽습니다.
  ja: 深さ1から{{ n }}まで、1ずつ深くしながらパスを重ねて探索する。各パスは最初からやり直し、内部ノードで止まるときはその見積もりを葉として読む。
  fa: 'در چند گذر جست‌وجو کنید: تا عمق ۱، سپس ۲، و به همین ترتیب تا {{ n }}. هر گذر از نو آغاز می‌شود و هر جا در گرهی درونی بایستد، برآورد آن را مانند برگ می‌خواند.'
exam_rule_last_pass:
  en: Unless it says otherwise, a question is about the last pass alone.
  nb: Et spørsmål gjelder bare den siste runden, med mindre noe annet står.
  ro: Dacă nu se spune altceva, o întrebare se referă doar la ultima trecere.
  ko: 따로 말하지 않으면 문제는 마지막 패스만을 대상으로 합니다.
  ja: 特に断らない限り、問いは最後のパスだけについてのものである。
  fa: هر پرسش تنها دربارهٔ گذر آخر است، مگر آنکه چیز دیگری گفته شود.
exam_rule_open_range:
  en: An open window is α = L, β = U.
  nb: Et åpent vindu er α = L, β = U.
  ro: Fereastra deschisă este α = L, β = U.
  ko: 열린 탐색 창은 α = L, β = U입니다.
  ja: 全開の探索窓とは α = L、β = U のことである。
  fa: "پنجرهٔ کامل یعنی \u2066α = L\u2069 و \u2066β = U\u2069."
exam_rule_previous:
  en: Each player tries first the child that first gave it its best result in the pass before, and then the rest from left to right.
  nb: Hver spiller prøver først barnenoden som først ga det beste resultatet i forrige runde, og så resten fra venstre mot høyre.
  ro: Fiecare jucător încearcă întâi primul fiu care i-a dat cel mai bun rezultat în trecerea anterioară, apoi pe ceilalți de la stânga la dreapta.
  ko: 각 플레이어는 이전 패스에서 가장 좋은 결과를 처음 준 자식 노드를 먼저 시도하고, 나머지는 왼쪽부터 시도합니다.
  ja: 各プレイヤーは、前のパスで最良の結果を最初に与えた子ノードをまず試し、残りは左から試す。
  fa: هر بازیکن نخست فرزندی را می‌آزماید که در گذر پیشین زودتر از همه بهترین نتیجه را به او داد، و سپس بقیه را از چپ به راست.
exam_rule_fewest:
  en: Each player tries first the child that lets the whole search read the fewest leaves, the leftmost of equals, and then the rest from left to right.
  nb: Hver spiller prøver først barnenoden som lar hele søket lese færrest sluttnoder, den lengst til venstre ved likhet, og så resten fra venstre mot høyre.
  ro: Fiecare jucător încearcă întâi fiul cu care întreaga căutare citește cele mai puține frunze, la egalitate pe cel din stânga, apoi pe ceilalți de la stânga la dreapta.
  ko: 각 플레이어는 탐색 전체가 읽는 단말 노드가 가장 적어지는 자식 노드를(같으면 왼쪽 것을) 먼저 시도하고, 나머지는 왼쪽부터 시도합니다.
  ja: 各プレイヤーは、探索全体で読む葉が最も少なくなる子ノード（同じなら左）をまず試し、残りは左から試す。
  fa: هر بازیکن نخست فرزندی را می‌آزماید که با آن کل جست‌وجو کمترین برگ را می‌خواند (در برابری، فرزند سمت چپ) و سپس بقیه را از چپ به راست.
exam_rule_sss:
  en: Search with SSS*, in passes that each ask whether the root is at least g. At first g is ∞, and then it is the last pass’s result, until a pass returns g itself.
  nb: Søk med SSS*, i runder som hver spør om rotnoden er minst g. Først er g lik ∞, og deretter resultatet av forrige runde, til en runde returnerer g selv.
  ro: Căutarea se face cu SSS*, în treceri care întreabă fiecare dacă rădăcina valorează cel puțin g. La început g este ∞, apoi rezultatul ultimei treceri, până când o trecere întoarce chiar g.
  ko: SSS*로 탐색합니다. 각 패스는 루트 노드가 g 이상인지 묻습니다. g는 처음에 ∞이고 그다음부터는 직전 패스의 결과이며, 어떤 패스가 g를 그대로 반환하면 끝납니다.
  ja: SSS*で探索する。各パスは根が g 以上かどうかを調べる。g は最初は ∞、その後は直前のパスの結果とし、パスが g そのものを返したら終える。
  fa: "با \u2066SSS*\u2069 جست‌وجو کنید، در گذرهایی که هر یک می‌پرسد آیا ارزش ریشه دست‌کم g است. g نخست ∞ است و سپس نتیجهٔ گذر پیشین، تا آنکه گذری خودِ g را برگرداند."
exam_rule_sss_pass:
  en: 'MAX stops at a result of g or more, MIN at one below g, and a node returns the best that it has seen. Bounds are remembered: a node already known to be at least g, or below g, returns that bound unsearched, so no leaf is read twice.'
  nb: 'MAX stopper ved et resultat på minst g, MIN ved et under g, og en node returnerer det beste den har sett. Grenser huskes: en node som vi allerede vet er minst g, eller under g, returnerer den grensen uten søk, så ingen sluttnode leses to ganger.'
  ro: 'MAX se oprește la un rezultat de cel puțin g, MIN la unul sub g, iar un nod întoarce cel mai bun rezultat văzut. Marginile se țin minte: un nod despre care se știe deja că este cel puțin g sau sub g întoarce acea margine fără căutare, deci nicio frunză nu se citește de două ori.'
  ko: MAX는 g 이상인 결과에서, MIN은 g 미만인 결과에서 멈추며, 노드는 지금까지 본 가장 좋은 결과를 반환합니다. 경계는 기억해 둡니다. g 이상 또는 g 미만임을 이미 아는 노드는 탐색 없이 그 경계를 반환하므로, 같은 단말 노드를 두 번 읽지 않습니다.
  ja: MAXは g 以上の結果で、MINは g 未満の結果で打ち切り、ノードはそれまでに見た最良の結果を返す。上界と下界は記憶しておき、g 以上か g 未満と分かっているノードは探索せずにその値を返すので、同じ葉を二度読むことはない。
  fa: 'MAX با نتیجه‌ای دست‌کم g و MIN با نتیجه‌ای کمتر از g می‌ایستد و هر گره بهترین نتیجه‌ای را که دیده برمی‌گرداند. کران‌ها به یاد می‌مانند: گرهی که می‌دانیم دست‌کم g یا کمتر از g است همان کران را بی‌جست‌وجو برمی‌گرداند، پس هیچ برگی دو بار خوانده نمی‌شود.'
exam_rule_stop_after:
  en: Stop after pass {{ n }}.
  nb: Stopp etter runde {{ n }}.
  ro: Căutarea se oprește după trecerea {{ n }}.
  ko: '{{ n }}번째 패스가 끝나면 멈춥니다.'
  ja: '{{ n }}回目のパスで止める。'
  fa: پس از گذر {{ n }} بایستید.
exam_rule_mcts_select:
  en: Run Monte Carlo tree search. A node in the search tree has a total t and n visits, and its parent has N. From the root, while all of a node’s children are in the search tree, go to the one with the highest score {{ score }}, the leftmost of equals.
  nb: Kjør Monte Carlo-tresøk. En node i søketreet har summen t og n besøk, og forelderen har N. Start i rotnoden, og så lenge alle barnenodene er i søketreet, gå til den med høyest poeng {{ score }}, den lengst til venstre ved likhet.
  ro: Se aplică căutarea Monte Carlo în arbore. Un nod din arborele de căutare are totalul t și n vizite, iar părintele său are N. Din rădăcină, cât timp toți fiii unui nod sunt în arborele de căutare, se trece la cel cu scorul {{ score }} cel mai mare, la egalitate la cel din stânga.
  ko: '몬테카를로 트리 탐색을 수행합니다. 탐색 트리의 노드는 합계 t와 방문 횟수 n을 가지며, 부모의 방문 횟수는 N입니다. 루트 노드에서 시작하여, 자식이 모두 탐색 트리에 있는 동안 다음 점수가 가장 높은 자식으로(같으면 왼쪽으로) 내려갑니다: {{ score }}.'
  ja: モンテカルロ木探索を行う。探索木のノードの合計を t、訪問回数を n、親の訪問回数を N とする。根から始め、子ノードがすべて探索木にある間、スコア {{ score }} が最大の子ノード（同じなら左）へ進む。
  fa: جست‌وجوی درختی مونت‌کارلو را اجرا کنید. برای هر گرهِ درخت جست‌وجو، t مجموع نتیجه‌ها، n شمار بازدیدها و N شمار بازدیدهای والد آن است. از ریشه آغاز کنید و تا وقتی همهٔ فرزندان گره در درخت جست‌وجو هستند، به فرزندی بروید که بیشترین نمرهٔ {{ score }} را دارد (در برابری، فرزند سمت چپ).
exam_rule_mcts_expand:
  en: Then add the leftmost child that isn’t in the search tree, if there is one, and roll out from there. The search tree starts as the root and any nodes that show t/n.
  nb: Legg så til barnenoden lengst til venstre som ikke er i søketreet, om det finnes en, og spill ut derfra. Søketreet starter med rotnoden og nodene som viser t/n.
  ro: Apoi se adaugă cel mai din stânga fiu care nu este în arborele de căutare, dacă există, și se simulează de acolo. La început, arborele de căutare conține rădăcina și nodurile care arată t/n.
  ko: 그다음 탐색 트리에 없는 자식이 있으면 가장 왼쪽 것을 추가하고 그곳에서 롤아웃합니다. 탐색 트리는 루트 노드와 t/n이 적힌 노드들로 시작합니다.
  ja: 次に、探索木にない子ノードがあれば左端のものを加え、そこからプレイアウトする。探索木は、根と t/n が書かれたノードから始める。
  fa: "سپس چپ‌ترین فرزندی را که در درخت جست‌وجو نیست، اگر باشد، بیفزایید و از آنجا شبیه‌سازی کنید. درخت جست‌وجو در آغاز شامل ریشه و گره‌هایی است که \u2066t/n\u2069 دارند."
exam_rule_mcts_zero_sum:
  en: Each node on the path gains a visit. For a result r, its total gains r if MAX moved into it, and −r if MIN did. The root counts as entered by its mover’s opponent.
  nb: Hver node på stien får ett besøk til. Ved resultatet r øker summen med r hvis MAX flyttet dit, og med −r hvis MIN gjorde det. For rotnoden regnes det som at motstanderen til den som er i trekket, flyttet dit.
  ro: Fiecare nod de pe drum primește o vizită. La un rezultat r, totalul său crește cu r dacă acolo a mutat MAX și cu −r dacă a mutat MIN. În rădăcină se consideră că a mutat adversarul jucătorului la mutare.
  ko: 경로의 각 노드는 방문 횟수가 1 늘어납니다. 결과가 r이면 MAX가 두어 도달한 노드의 합계에는 r를, MIN이 두어 도달한 노드에는 −r를 더합니다. 루트 노드는 차례인 플레이어의 상대가 두어 도달한 것으로 봅니다.
  ja: 経路上の各ノードは訪問回数が1増える。結果が r のとき、MAXが指して着いたノードの合計には r を、MINが指して着いたノードには −r を足す。根には、手番でない側が指して着いたものとする。
  fa: "هر گرهِ مسیر یک بازدید می‌گیرد. با نتیجهٔ r، اگر MAX به آن گره حرکت کرده باشد r و اگر MIN حرکت کرده باشد \u2066−r\u2069 به مجموعش افزوده می‌شود. ریشه حاصل حرکت حریفِ بازیکنِ نوبت‌دار به شمار می‌آید."
exam_rule_mcts_wins:
  en: Each node on the path gains a visit. For a result r, its total gains r if MAX moved into it, and 1 − r if MIN did. The root counts as entered by its mover’s opponent.
  nb: Hver node på stien får ett besøk til. Ved resultatet r øker summen med r hvis MAX flyttet dit, og med 1 − r hvis MIN gjorde det. For rotnoden regnes det som at motstanderen til den som er i trekket, flyttet dit.
  ro: Fiecare nod de pe drum primește o vizită. La un rezultat r, totalul său crește cu r dacă acolo a mutat MAX și cu 1 − r dacă a mutat MIN. În rădăcină se consideră că a mutat adversarul jucătorului la mutare.
  ko: 경로의 각 노드는 방문 횟수가 1 늘어납니다. 결과가 r이면 MAX가 두어 도달한 노드의 합계에는 r를, MIN이 두어 도달한 노드에는 1 − r를 더합니다. 루트 노드는 차례인 플레이어의 상대가 두어 도달한 것으로 봅니다.
  ja: 経路上の各ノードは訪問回数が1増える。結果が r のとき、MAXが指して着いたノードの合計には r を、MINが指して着いたノードには 1 − r を足す。根には、手番でない側が指して着いたものとする。
  fa: "هر گرهِ مسیر یک بازدید می‌گیرد. با نتیجهٔ r، اگر MAX به آن گره حرکت کرده باشد r و اگر MIN حرکت کرده باشد \u20661 − r\u2069 به مجموعش افزوده می‌شود. ریشه حاصل حرکت حریفِ بازیکنِ نوبت‌دار به شمار می‌آید."
exam_rule_mcts_game:
  en: The result is 1 for a win for MAX, ½ for a draw and 0 for a loss.
  nb: Resultatet er 1 for seier til MAX, ½ for uavgjort og 0 for tap.
  ro: Rezultatul este 1 pentru o victorie a lui MAX, ½ pentru remiză și 0 pentru o înfrângere.
  ko: 결과는 MAX가 이기면 1, 비기면 ½, 지면 0입니다.
  ja: 結果は、MAXの勝ちが1、引き分けが½、負けが0である。
  fa: نتیجه برای بُرد MAX یک، برای تساوی نیم و برای باخت صفر است.
exam_rule_rollouts_given:
  en: Run {{ n }} {{ n | plural(one="iteration", other="iterations") }}. The rollouts’ results for MAX are, in turn, {{ results }}.
  nb: Kjør {{ n }} {{ n | plural(one="iterasjon", other="iterasjoner") }}. Resultatene av utspillingene for MAX er etter tur {{ results }}.
  ro: Numărul de iterații este {{ n }}. Rezultatele simulărilor pentru MAX sunt, pe rând, {{ results }}.
  ko: '{{ n }}번 반복합니다. 롤아웃의 결과는 MAX 기준으로 차례대로 {{ results }}입니다.'
  ja: '{{ n }}回反復する。プレイアウトの結果は、MAXから見て順に {{ results }} とする。'
  fa: '{{ n }} تکرار انجام دهید. نتیجهٔ شبیه‌سازی‌ها برای MAX از چپ به راست {{ results }} است.'
exam_rule_rollouts_first:
  en: Run {{ n }} {{ n | plural(one="iteration", other="iterations") }}. A rollout follows the leftmost child down to a leaf, which gives the result for MAX.
  nb: Kjør {{ n }} {{ n | plural(one="iterasjon", other="iterasjoner") }}. En utspilling følger barnenoden lengst til venstre ned til en sluttnode, som gir resultatet for MAX.
  ro: Numărul de iterații este {{ n }}. O simulare urmează fiul din stânga până la o frunză, care dă rezultatul pentru MAX.
  ko: '{{ n }}번 반복합니다. 롤아웃은 가장 왼쪽 자식을 따라 단말 노드까지 내려가며, 그곳에서 MAX 기준의 결과를 얻습니다.'
  ja: '{{ n }}回反復する。プレイアウトは左端の子ノードを葉までたどり、そこでMAXから見た結果を得る。'
  fa: '{{ n }} تکرار انجام دهید. هر شبیه‌سازی چپ‌ترین فرزند را تا یک برگ دنبال می‌کند و آن برگ نتیجه را برای MAX می‌دهد.'
exam_rule_rollouts_last:
  en: Run {{ n }} {{ n | plural(one="iteration", other="iterations") }}. A rollout follows the rightmost child down to a leaf, which gives the result for MAX.
  nb: Kjør {{ n }} {{ n | plural(one="iterasjon", other="iterasjoner") }}. En utspilling følger barnenoden lengst til høyre ned til en sluttnode, som gir resultatet for MAX.
  ro: Numărul de iterații este {{ n }}. O simulare urmează fiul din dreapta până la o frunză, care dă rezultatul pentru MAX.
  ko: '{{ n }}번 반복합니다. 롤아웃은 가장 오른쪽 자식을 따라 단말 노드까지 내려가며, 그곳에서 MAX 기준의 결과를 얻습니다.'
  ja: '{{ n }}回反復する。プレイアウトは右端の子ノードを葉までたどり、そこでMAXから見た結果を得る。'
  fa: '{{ n }} تکرار انجام دهید. هر شبیه‌سازی راست‌ترین فرزند را تا یک برگ دنبال می‌کند و آن برگ نتیجه را برای MAX می‌دهد.'
exam_rule_rounding:
  en: Give a number exactly, or to at least two decimals. Never round it to 0.
  nb: Oppgi tall eksakt, eller med minst to desimaler. Rund aldri av til 0.
  ro: Numerele se dau exact sau cu cel puțin două zecimale, fără a fi rotunjite la 0.
  ko: 수는 정확한 값으로 쓰거나, 적어도 소수 둘째 자리까지 쓰십시오. 0으로 반올림하지는 마십시오.
  ja: 数は正確な値か、小数第2位以上の桁まで答えること。0に丸めてはならない。
  fa: عددها را دقیق یا دست‌کم با دو رقم اعشار بنویسید و هرگز به صفر گرد نکنید.
exam_rule_ties:
  en: Of equally good moves, the one tried first is chosen.
  nb: Av like gode trekk velges det som ble prøvd først.
  ro: Dintre mutările la fel de bune se alege prima încercată.
  ko: 똑같이 좋은 수가 여럿이면 먼저 탐색한 수를 고릅니다.
  ja: 同じ良さの指し手が複数あれば、先に調べたものを選ぶ。
  fa: از میان حرکت‌های هم‌ارزش، آن که زودتر بررسی شده انتخاب می‌شود.
exam_rule_by_node:
  en: Give a move as the name of the node that it leads to.
  nb: Oppgi et trekk med navnet på noden det fører til.
  ro: O mutare se indică prin numele nodului la care duce.
  ko: 수는 그 수로 도달하는 노드의 이름으로 답하십시오.
  ja: 指し手は、その行き先のノードの名前で答えること。
  fa: هر حرکت را با نام گرهی که به آن می‌رسد بنویسید.
exam_rule_by_label:
  en: Give a move as the label on its edge.
  nb: Oppgi et trekk med merkelappen på kanten.
  ro: O mutare se indică prin eticheta muchiei sale.
  ko: 수는 가지에 적힌 이름으로 답하십시오.
  ja: 指し手は、枝に書かれた名前で答えること。
  fa: هر حرکت را با برچسب یال آن بنویسید.
exam_ask_value:
  en: Value of the root
  nb: Verdien til rotnoden
  ro: Valoarea rădăcinii
  ko: 루트 노드의 값
  ja: 根の評価値
  fa: ارزش ریشه
exam_ask_best_move:
  en: Best move at the root
  nb: Beste trekk i rotnoden
  ro: Cea mai bună mutare din rădăcină
  ko: 루트 노드에서의 최선의 수
  ja: 根での最善手
  fa: بهترین حرکت در ریشه
exam_ask_best_moves:
  en: Every best move at the root
  nb: Alle beste trekk i rotnoden
  ro: Toate mutările optime din rădăcină
  ko: 루트 노드에서의 최선의 수(모두)
  ja: 根でのすべての最善手
  fa: همهٔ بهترین حرکت‌ها در ریشه
exam_ask_principal_variation:
  en: Line of best play
  nb: Den beste linjen
  ro: Cea mai bună linie de joc
  ko: 최선의 수순
  ja: 最善手順
  fa: بهترین مسیر
exam_ask_evaluated_leaves:
  en: Leaves that are read
  nb: Sluttnoder som leses
  ro: Frunzele citite
  ko: 읽는 단말 노드
  ja: 読まれる葉
  fa: برگ‌هایی که خوانده می‌شوند
exam_ask_pruned_leaves:
  en: Leaves that are never read
  nb: Sluttnoder som aldri leses
  ro: Frunzele necitite
  ko: 읽지 않는 단말 노드
  ja: 読まれない葉
  fa: برگ‌هایی که خوانده نمی‌شوند
exam_ask_cuts:
  en: The cuts
  nb: Kuttene
  ro: Retezările
  ko: 컷
  ja: カット
  fa: برش‌ها
exam_ask_node_values:
  en: Minimax value of each inner node
  nb: Minimaksverdien til hver indre node
  ro: Valoarea minimax a fiecărui nod intern
  ko: 각 내부 노드의 미니맥스 값
  ja: 各内部ノードのミニマックス値
  fa: ارزش مینی‌ماکس هر گره درونی
exam_ask_node_payoffs:
  en: Payoffs at each inner node
  nb: Gevinstene i hver indre node
  ro: Câștigurile din fiecare nod intern
  ko: 각 내부 노드의 보수
  ja: 各内部ノードの利得
  fa: سودهای هر گره درونی
exam_ask_bounds:
  en: What each inner node returns
  nb: Hva hver indre node returnerer
  ro: Ce întoarce fiecare nod intern
  ko: 각 내부 노드가 반환하는 숫자
  ja: 各内部ノードが返す数
  fa: مقدار بازگشتی هر گره درونی
exam_ask_windows_in:
  en: α and β on entering each inner node
  nb: α og β ved inngangen til hver indre node
  ro: α și β la intrarea în fiecare nod intern
  ko: 각 내부 노드에 들어갈 때의 α와 β
  ja: 各内部ノードに入るときの α と β
  fa: مقدار α و β هنگام ورود به هر گره درونی
exam_ask_windows_out:
  en: α and β on leaving each inner node
  nb: α og β ved utgangen av hver indre node
  ro: α și β la ieșirea din fiecare nod intern
  ko: 각 내부 노드에서 나올 때의 α와 β
  ja: 各内部ノードを出るときの α と β
  fa: مقدار α و β هنگام خروج از هر گره درونی
exam_ask_x_prunes:
  en: All real x for which {{ node }} is never visited
  nb: Alle reelle x som gjør at {{ node }} aldri besøkes
  ro: Toate valorile reale x pentru care nodul {{ node }} nu este vizitat
  ko: '{{ node }} 노드를 방문하지 않게 되는 모든 실수 x'
  ja: '{{ node }} を訪れないような実数 x の範囲'
  fa: همهٔ مقدارهای حقیقی x که به‌ازای آن‌ها {{ node }} بررسی نمی‌شود
exam_ask_x_best_move:
  en: All real x for which {{ node }} is the move chosen
  nb: Alle reelle x som gjør at trekket {{ node }} velges
  ro: Toate numerele reale x pentru care se alege mutarea {{ node }}
  ko: '{{ node }} 노드로 가는 수를 고르게 되는 모든 실수 x'
  ja: 指し手 {{ node }} が選ばれるような実数 x の範囲
  fa: همهٔ مقدارهای حقیقی x که به‌ازای آن‌ها حرکت {{ node }} انتخاب می‌شود
exam_ask_count_leaves:
  en: Number of leaves
  nb: Antall sluttnoder
  ro: Numărul de frunze
  ko: 단말 노드의 개수
  ja: 葉の数
  fa: شمار برگ‌ها
exam_ask_count_evaluated:
  en: Number of leaves read
  nb: Antall sluttnoder som leses
  ro: Numărul de frunze citite
  ko: 읽는 단말 노드의 개수
  ja: 読まれる葉の数
  fa: شمار برگ‌های خوانده‌شده
exam_ask_count_pruned:
  en: Number of leaves never read
  nb: Antall sluttnoder som aldri leses
  ro: Numărul de frunze necitite
  ko: 읽지 않는 단말 노드의 개수
  ja: 読まれない葉の数
  fa: شمار برگ‌های خوانده‌نشده
exam_ask_count_nodes:
  en: Number of nodes, with the root and the leaves
  nb: Antall noder, medregnet rotnoden og sluttnodene
  ro: Numărul de noduri, inclusiv rădăcina și frunzele
  ko: 노드의 개수(루트와 단말 노드 포함)
  ja: ノードの数（根と葉を含む）
  fa: شمار گره‌ها، با احتساب ریشه و برگ‌ها
exam_ask_count_visited:
  en: Number of nodes visited, with the root and the leaves
  nb: Antall besøkte noder, medregnet rotnoden og sluttnodene
  ro: Numărul de noduri vizitate, inclusiv rădăcina și frunzele
  ko: 방문하는 노드의 개수(루트와 단말 노드 포함)
  ja: 訪れるノードの数（根と葉を含む）
  fa: شمار گره‌های بررسی‌شده، با احتساب ریشه و برگ‌ها
exam_ask_count_positions:
  en: Number of distinct positions
  nb: Antall ulike stillinger
  ro: Numărul de poziții distincte
  ko: 서로 다른 국면의 개수
  ja: 異なる局面の数
  fa: شمار وضعیت‌های متمایز
exam_ask_count_alpha_cuts:
  en: Number of alpha cuts (at MIN nodes)
  nb: Antall alfakutt (i MIN-noder)
  ro: Numărul de retezări alfa (în noduri MIN)
  ko: 알파 컷의 횟수(MIN 노드에서)
  ja: αカット（MINノードでのカット）の回数
  fa: شمار برش‌های آلفا (در گره‌های MIN)
exam_ask_count_beta_cuts:
  en: Number of beta cuts (at MAX nodes)
  nb: Antall betakutt (i MAX-noder)
  ro: Numărul de retezări beta (în noduri MAX)
  ko: 베타 컷의 횟수(MAX 노드에서)
  ja: βカット（MAXノードでのカット）の回数
  fa: شمار برش‌های بتا (در گره‌های MAX)
exam_ask_count_deep_cuts:
  en: Number of deep cuts (justified only above the parent)
  nb: Antall dype kutt (der grunnen bare finnes over forelderen)
  ro: Numărul de retezări adânci (justificate doar deasupra părintelui)
  ko: 깊은 컷의 횟수(부모보다 위의 노드가 근거인 컷)
  ja: 深いカットの回数（親より上のノードが根拠のもの）
  fa: شمار برش‌های عمیق (که دلیلشان بالاتر از والد گره است)
exam_ask_count_total:
  en: Number of leaves read, in all the passes together
  nb: Antall leste sluttnoder i alle rundene til sammen
  ro: Numărul frunzelor citite în toate trecerile la un loc
  ko: 모든 패스에서 읽은 단말 노드 수의 합
  ja: 全パスで読む葉の数の合計
  fa: شمار برگ‌های خوانده‌شده در همهٔ گذرها روی هم
exam_ask_returned:
  en: What the root returns
  nb: Hva rotnoden returnerer
  ro: Ce întoarce rădăcina
  ko: 루트 노드가 반환하는 숫자
  ja: 根が返す数
  fa: مقدار بازگشتی ریشه
exam_ask_mcts_move:
  en: Most visited move at the root
  nb: Mest besøkte trekk i rotnoden
  ro: Cea mai vizitată mutare din rădăcină
  ko: 루트 노드에서 가장 많이 방문한 수
  ja: 根で訪問回数が最多の手
  fa: پربازدیدترین حرکت در ریشه
exam_ask_mcts_stats:
  en: Total t and visits n of each node, at the end
  nb: Summen t og antall besøk n for hver node, til slutt
  ro: Totalul t și vizitele n ale fiecărui nod, la sfârșit
  ko: 끝났을 때 각 노드의 합계 t와 방문 횟수 n
  ja: 終了時の各ノードの合計 t と訪問回数 n
  fa: مجموع (t) و شمار بازدیدهای (n) هر گره، در پایان
exam_ask_mcts_path:
  en: Path through the search tree
  nb: Stien gjennom søketreet
  ro: Drumul prin arborele de căutare
  ko: 탐색 트리에서 따라간 경로
  ja: 探索木をたどる経路
  fa: مسیر در درخت جست‌وجو
exam_ask_mcts_scores:
  en: Scores compared on the way down
  nb: Poengene som sammenlignes på vei ned
  ro: Scorurile comparate la coborâre
  ko: 내려가면서 비교한 점수
  ja: 降りる途中で比べるスコア
  fa: نمره‌هایی که در راه پایین رفتن مقایسه می‌شوند
exam_in_pass:
  en: 'Pass {{ n }}: {{ ask }}'
  nb: 'Runde {{ n }}: {{ ask }}'
  ro: 'Trecerea {{ n }}: {{ ask }}'
  ko: '{{ n }}번째 패스: {{ ask }}'
  ja: '{{ n }}回目のパス：{{ ask }}'
  fa: 'گذر {{ n }}: {{ ask }}'
exam_in_iteration:
  en: 'Iteration {{ n }}: {{ ask }}'
  nb: 'Iterasjon {{ n }}: {{ ask }}'
  ro: 'Iterația {{ n }}: {{ ask }}'
  ko: '{{ n }}번째 반복: {{ ask }}'
  ja: '{{ n }}回目の反復：{{ ask }}'
  fa: 'تکرار {{ n }}: {{ ask }}'
exam_how_returned:
  en: Put ≤ or ≥ before a number that is only a bound.
  nb: Sett ≤ eller ≥ foran et tall som bare er en grense.
  ro: Se pune ≤ sau ≥ înaintea unui număr care este doar o margine.
  ko: 경계일 뿐인 숫자 앞에는 ≤ 또는 ≥를 쓰십시오.
  ja: 上界や下界にすぎない数の前には ≤ か ≥ を付けること。
  fa: "سمت چپِ عددی که تنها یک کران است علامت \u2066≤\u2069 یا \u2066≥\u2069 بگذارید."
exam_how_mcts_stats:
  en: Put a dash for a node outside the search tree.
  nb: Sett en strek for en node utenfor søketreet.
  ro: Se pune o liniuță la un nod din afara arborelui de căutare.
  ko: 탐색 트리 밖의 노드에는 줄표를 쓰십시오.
  ja: 探索木の外のノードには横線を書くこと。
  fa: برای گرهِ بیرون از درخت جست‌وجو خط تیره بگذارید.
exam_how_mcts_path:
  en: From below the root, down to the node that is rolled out from.
  nb: Fra under rotnoden, ned til noden det spilles ut fra.
  ro: De sub rădăcină până la nodul din care se simulează.
  ko: 루트 노드의 자식부터 롤아웃을 시작하는 노드까지 쓰십시오.
  ja: 根の子ノードから、プレイアウトを始めるノードまで。
  fa: از زیر ریشه تا گرهی که شبیه‌سازی از آن آغاز می‌شود.
exam_how_mcts_scores:
  en: To two decimals. Put a dash for a node whose score isn’t compared.
  nb: Med to desimaler. Sett en strek for en node som ikke sammenlignes.
  ro: Cu două zecimale. Se pune o liniuță la un nod al cărui scor nu se compară.
  ko: 소수 둘째 자리까지 쓰고, 점수를 비교하지 않는 노드에는 줄표를 쓰십시오.
  ja: 小数第2位まで書き、スコアを比べないノードには横線を書くこと。
  fa: تا دو رقم اعشار. برای گرهی که نمره‌اش مقایسه نمی‌شود خط تیره بگذارید.
exam_how_principal_variation:
  en: From the root down, until a leaf or a chance node.
  nb: Fra rotnoden og ned til en sluttnode eller sjansenode.
  ro: De la rădăcină până la o frunză sau un nod de șansă.
  ko: 루트에서 단말 노드 또는 확률 노드까지 쓰십시오.
  ja: 根から、葉または確率ノードまで書くこと。
  fa: از ریشه تا رسیدن به برگ یا گره شانس.
exam_how_evaluated_leaves:
  en: By name, in any order.
  nb: Med navn, i valgfri rekkefølge.
  ro: După nume, în orice ordine.
  ko: 순서에 관계없이 이름을 쓰십시오.
  ja: 名前を書くこと。順序は問わない。
  fa: نام برگ‌ها را به هر ترتیبی بنویسید.
exam_how_pruned_leaves:
  en: By name, or “none”.
  nb: Med navn, eller «ingen».
  ro: După nume, sau „niciuna”.
  ko: 이름을 쓰고, 없으면 “없음”이라고 쓰십시오.
  ja: 名前を書くこと。なければ「なし」。
  fa: نام برگ‌ها را بنویسید؛ اگر چنین برگی نیست، بنویسید «هیچ».
exam_how_cuts:
  en: 'For each: the node that cuts and the children it skips. Or “none”.'
  nb: 'For hvert: noden som kutter, og barnenodene den hopper over. Eller «ingen».'
  ro: 'Pentru fiecare: nodul care retează și fiii săriți. Sau „niciuna”.'
  ko: 컷마다 컷하는 노드와 건너뛰는 자식 노드를 쓰십시오. 없으면 “없음”이라고 쓰십시오.
  ja: カットごとに、ノードと飛ばす子ノードを書くこと。なければ「なし」。
  fa: 'برای هر برش: گره و فرزندانی که کنار گذاشته می‌شوند. اگر برشی نیست، بنویسید «هیچ».'
exam_how_bounds:
  en: Put ≤ or ≥ before a number that is only a bound, and a dash for a node that is never visited.
  nb: Sett ≤ eller ≥ foran et tall som bare er en grense, og en strek for en node som aldri besøkes.
  ro: Se pune ≤ sau ≥ înaintea unui număr care este doar o margine și o liniuță la un nod nevizitat.
  ko: 경계일 뿐인 숫자 앞에는 ≤ 또는 ≥를 쓰고, 방문하지 않는 노드에는 줄표를 쓰십시오.
  ja: 上界や下界にすぎない数の前には ≤ か ≥ を付け、訪れないノードには横線を書くこと。
  fa: سمت چپِ عددی که تنها یک کران است علامت ⁦≤⁩ یا ⁦≥⁩ بگذارید و برای گره بررسی‌نشده خط تیره.
exam_how_windows:
  en: Put a dash for a node that is never visited.
  nb: Sett en strek for en node som aldri besøkes.
  ro: Se pune o liniuță la un nod nevizitat.
  ko: 방문하지 않는 노드에는 줄표를 쓰십시오.
  ja: 訪れないノードには横線を書くこと。
  fa: برای گره بررسی‌نشده خط تیره بگذارید.
exam_how_ranges:
  en: As inequalities, or “none” or “every x”.
  nb: Som ulikheter, eller «ingen» eller «alle x».
  ro: Prin inegalități, sau „niciuna” ori „orice x”.
  ko: 부등식으로 쓰거나 “없음” 또는 “모든 x”라고 쓰십시오.
  ja: 不等式で書くか、「なし」または「すべての x」と書くこと。
  fa: به‌صورت نامساوی، یا «هیچ» یا «هر x».
exam_answer_none:
  en: none
  nb: ingen
  ro: niciuna
  ko: 없음
  ja: なし
  fa: هیچ
exam_answer_every_x:
  en: every x
  nb: alle x
  ro: orice x
  ko: 모든 x
  ja: すべての x
  fa: هر x
exam_answer_or:
  en: or
  nb: eller
  ro: sau
  ko: 또는
  ja: または
  fa: یا
exam_key_title:
  en: Answer key
  nb: Fasit
  ro: Barem
  ko: 정답과 해설
  ja: 解答
  fa: کلید پاسخ
exam_key_any_move:
  en: These moves tie, so any one of them is right.
  nb: Disse trekkene er like gode, så hvert av dem er riktig.
  ro: Aceste mutări sunt la egalitate, deci oricare este corectă.
  ko: 이 수들은 값이 같으므로 어느 것이든 정답입니다.
  ja: これらの指し手は同じ値なので、どれでも正解。
  fa: این حرکت‌ها هم‌ارزش‌اند و هر کدام درست است.
exam_key_either_bound:
  en: Where a box has two readings, books differ and either is right.
  nb: Der en rute har to svar, er lærebøkene uenige, og begge er riktige.
  ro: Unde o căsuță are două variante, manualele diferă și oricare este corectă.
  ko: 한 칸에 답이 둘이면 교재마다 다른 경우이며 어느 쪽이든 정답입니다.
  ja: 答えが二通りある欄は、教科書によって扱いが異なるため、どちらも正解。
  fa: هر جا دو پاسخ آمده، کتاب‌ها اختلاف دارند و هر دو درست است.
exam_key_reasoning:
  en: Cut by cut
  nb: Kutt for kutt
  ro: Retezare cu retezare
  ko: 컷별 해설
  ja: カットごとの解説
  fa: برش به برش
exam_key_steps:
  en: Step by step
  nb: Steg for steg
  ro: Pas cu pas
  ko: 단계별 해설
  ja: 手順の解説
  fa: گام به گام
exam_key_no_cuts:
  en: The search makes no cut.
  nb: Søket gjør ingen kutt.
  ro: Căutarea nu face nicio retezare.
  ko: 이 탐색에서는 컷이 일어나지 않습니다.
  ja: この探索ではカットは起こらない。
  fa: در این جست‌وجو برشی رخ نمی‌دهد.
exam_key_cases:
  en: Case by case
  nb: Tilfelle for tilfelle
  ro: Pe cazuri
  ko: 경우별 해설
  ja: 場合分け
  fa: حالت به حالت
exam_key_slip:
  en: Likely slip
  nb: Sannsynlig feil
  ro: Greșeală probabilă
  ko: 예상되는 실수
  ja: 考えられる誤り
  fa: اشتباه محتمل
exam_key_wrong_answer:
  en: The answer it leads to
  nb: Svaret den fører til
  ro: Răspunsul la care duce
  ko: 그때 나오는 답
  ja: そのときの答え
  fa: پاسخی که از آن به دست می‌آید
exam_slip_swapped_players:
  en: Swapped MAX and MIN
  nb: Byttet om MAX og MIN
  ro: Inversarea rolurilor lui MAX și MIN
  ko: MAX와 MIN을 혼동함
  ja: MAXとMINを取り違えた
  fa: جابه‌جا گرفتن MAX و MIN
exam_slip_wrong_direction:
  en: Searched from the other side
  nb: Søkte fra motsatt side
  ro: Căutarea din partea opusă
  ko: 반대쪽부터 탐색함
  ja: 逆の側から探索した
  fa: جست‌وجو از سمت مخالف
exam_slip_other_equality_rule:
  en: Used the other rule for α = β
  nb: Brukte den andre regelen for α = β
  ro: Folosirea celeilalte reguli pentru α = β
  ko: α = β일 때 다른 규칙을 적용함
  ja: α = β のときの規則を取り違えた
  fa: به کار بردن قاعدهٔ دیگر برای ⁦α = β⁩
exam_slip_no_deep_cuts:
  en: Compared each node with its parent only
  nb: Sammenlignet hver node bare med forelderen
  ro: Compararea fiecărui nod doar cu părintele său
  ko: 각 노드를 부모하고만 비교함
  ja: 各ノードを親とだけ比べた
  fa: مقایسهٔ هر گره تنها با والدش
exam_slip_bound_as_value:
  en: Took a bound for a value
  nb: Forvekslet en grense med en verdi
  ro: Confundarea unei margini cu o valoare
  ko: 경계를 값으로 착각함
  ja: 上界や下界を評価値とみなした
  fa: اشتباه گرفتن کران با ارزش
exam_slip_ignored_limits:
  en: Made no use of the limits given
  nb: Brukte ikke grensene som var oppgitt
  ro: Nefolosirea limitelor date
  ko: 주어진 범위를 활용하지 않음
  ja: 与えられた範囲を使わなかった
  fa: استفاده نکردن از حدهای داده‌شده
exam_slip_mean_for_median:
  en: Took the mean for the median
  nb: Brukte gjennomsnittet i stedet for medianen
  ro: Media în locul medianei
  ko: 중앙값 대신 평균을 구함
  ja: 中央値の代わりに平均を取った
  fa: گرفتن میانگین به جای میانه
exam_slip_first_payoff_for_all:
  en: Had every player go by the first payoff
  nb: Lot alle spillerne velge etter den første gevinsten
  ro: Toți jucătorii aleg după primul câștig
  ko: 모든 플레이어가 첫 번째 보수로 고르게 함
  ja: 全員に1番目の利得で選ばせた
  fa: انتخاب همهٔ بازیکنان بر پایهٔ نخستین سود
exam_slip_kept_written_order:
  en: Searched every pass from left to right
  nb: Søkte fra venstre mot høyre i hver runde
  ro: Căutarea de la stânga la dreapta în fiecare trecere
  ko: 모든 패스에서 왼쪽부터 탐색함
  ja: どのパスも左から探索した
  fa: جست‌وجو از چپ به راست در همهٔ گذرها
exam_slip_plain_alpha_beta:
  en: Searched with plain alpha-beta
  nb: Søkte med vanlig alfa-beta
  ro: Căutarea cu alfa-beta obișnuit
  ko: 보통의 알파-베타로 탐색함
  ja: 普通のαβ法で探索した
  fa: جست‌وجو با آلفا-بتای معمولی
exam_slip_no_exploration:
  en: Selected by the mean alone
  nb: Valgte bare etter gjennomsnittet
  ro: Alegerea doar după medie
  ko: 평균만 보고 선택함
  ja: 平均だけで選んだ
  fa: انتخاب تنها بر پایهٔ میانگین
exam_slip_totals_for_max:
  en: Kept every total for MAX
  nb: Førte alle summer for MAX
  ro: Toate totalurile ținute pentru MAX
  ko: 모든 합계를 MAX 기준으로 기록함
  ja: 合計をすべてMAXから見て数えた
  fa: نگه داشتن همهٔ مجموع‌ها از دید MAX
exam_slip_common_logarithm:
  en: Took the logarithm to base 10
  nb: Brukte logaritmen med grunntall 10
  ro: Logaritmul în baza 10
  ko: 상용로그를 사용함
  ja: 常用対数を使った
  fa: به کار بردن لگاریتم در مبنای ده
exam_moodle_typing:
  en: Type numbers with the digits 0 to 9, infinity as inf or -inf, and - for a node that is never visited. Round to two decimals where needed.
  nb: Skriv tall med sifrene 0 til 9, uendelig som inf eller -inf, og - for en node som aldri besøkes. Rund av til to desimaler ved behov.
  ro: Numerele se scriu cu cifrele 0–9, infinitul ca inf sau -inf, iar pentru un nod nevizitat se pune semnul -. Se rotunjește la două zecimale unde este nevoie.
  ko: 숫자는 아라비아 숫자(0~9)로, 무한대는 inf 또는 -inf로, 방문하지 않는 노드는 -로 입력하십시오. 필요하면 소수 둘째 자리까지 반올림하십시오.
  ja: 数は半角で、無限大は inf または -inf、訪れないノードは - と入力すること。必要なら四捨五入して小数第2位まで答えること。
  fa: عددها را با رقم‌های لاتین بنویسید. برای بی‌نهایت ⁦inf⁩ یا ⁦-inf⁩ و برای گره بررسی‌نشده ⁦-⁩ وارد کنید. در صورت نیاز تا دو رقم اعشار گرد کنید.
exam_moodle_skipped:
  en: Every child that a cut skips
  nb: Alle barnenoder som et kutt hopper over
  ro: Toți fiii săriți de o retezare
  ko: 컷으로 건너뛰는 자식 노드 전부
  ja: カットで飛ばされるすべての子ノード
  fa: همهٔ فرزندانی که با برش کنار گذاشته می‌شوند
exam_ask_number:
  en: Answer
  nb: Svar
  ro: Răspuns
  ko: 답
  ja: 解答
  fa: پاسخ
exam_ask_true_false:
  en: True or false?
  nb: Sant eller usant?
  ro: Adevărat sau fals?
  ko: 참 또는 거짓
  ja: 正か誤か
  fa: درست یا نادرست؟
exam_ask_choice:
  en: Letter of the one right option
  nb: Bokstaven til det ene riktige alternativet
  ro: Litera singurei variante corecte
  ko: 옳은 보기 하나의 기호
  ja: 正しい選択肢一つの記号
  fa: حرف تنها گزینهٔ درست
exam_ask_choices:
  en: Letters of all the right options, or “none”
  nb: Bokstavene til alle riktige alternativer, eller «ingen»
  ro: Literele tuturor variantelor corecte, sau „niciuna”
  ko: 옳은 보기 모두의 기호, 또는 “없음”
  ja: 正しい選択肢すべての記号、または「なし」
  fa: حرف همهٔ گزینه‌های درست، یا «هیچ»
