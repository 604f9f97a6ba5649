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
