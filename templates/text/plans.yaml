# Questions about plans, orders and drawing a tree. The translations are model-written.
exam_ask_outcome:
  en: What the root is then worth
  nb: Hva rotnoden da er verdt
  ro: Cât valorează atunci rădăcina
  ko: 이때 루트 노드의 값
  ja: このときの根の値
  fa: ارزش ریشه در این حالت
exam_outcome_plan:
  en: At each of its nodes, MAX keeps to the move that is best in the tree as drawn.
  nb: I hver av sine noder holder MAX seg til trekket som er best i treet slik det er tegnet.
  ro: În fiecare nod al său, MAX păstrează mutarea care este cea mai bună în arborele desenat.
  ko: MAX는 자신의 각 노드에서, 그림의 트리에서 최선인 수를 그대로 둡니다.
  ja: MAX は自分の各ノードで、図の木で最善となる指し手をそのまま指す。
  fa: MAX در هر یک از گره‌های خود همان حرکتی را انجام می‌دهد که در درخت رسم‌شده بهترین است.
exam_outcome_each:
  en: But each {{ player }} node really {{ acts }}.
  nb: Men hver {{ player }}-node {{ acts }}.
  ro: În realitate însă, fiecare nod {{ player }} {{ acts }}.
  ko: 그러나 실제로는 각 {{ player }} 노드가 {{ acts }}.
  ja: しかし実際には、各 {{ player }} ノードは{{ acts }}。
  fa: اما در واقع هر گره {{ player }} {{ acts }}.
exam_outcome_some:
  en: But each of {{ nodes }} really {{ acts }}.
  nb: Men hver av {{ nodes }} {{ acts }}.
  ro: În realitate însă, fiecare dintre {{ nodes }} {{ acts }}.
  ko: 그러나 실제로는 {{ nodes }} 노드가 각각 {{ acts }}.
  ja: しかし実際には、{{ nodes }} はそれぞれ{{ acts }}。
  fa: اما در واقع هر یک از {{ nodes }} {{ acts }}.
exam_acts_max:
  en: knows that plan, and takes the child that is then worth most
  nb: kjenner planen, og velger barnet som da er verdt mest
  ro: cunoaște acest plan și alege fiul care valorează atunci cel mai mult
  ko: 이 계획을 알고, 그때 값이 가장 큰 자식 노드를 고릅니다
  ja: この計画を知っていて、そのとき値が最大になる子ノードを選ぶ
  fa: این نقشه را می‌داند و فرزندی را برمی‌گزیند که در آن صورت بیشترین ارزش را دارد
exam_acts_min:
  en: knows that plan, and takes the child that is then worth least
  nb: kjenner planen, og velger barnet som da er verdt minst
  ro: cunoaște acest plan și alege fiul care valorează atunci cel mai puțin
  ko: 이 계획을 알고, 그때 값이 가장 작은 자식 노드를 고릅니다
  ja: この計画を知っていて、そのとき値が最小になる子ノードを選ぶ
  fa: این نقشه را می‌داند و فرزندی را برمی‌گزیند که در آن صورت کمترین ارزش را دارد
exam_acts_chance:
  en: takes a child at random, each as likely as the others
  nb: velger et barn tilfeldig, alle med samme sannsynlighet
  ro: alege un fiu la întâmplare, cu șanse egale
  ko: 자식 노드를 같은 확률로 무작위로 고릅니다
  ja: 子ノードを等確率で無作為に選ぶ
  fa: فرزندی را به تصادف و با احتمال برابر برمی‌گزیند
exam_acts_median:
  en: takes the child that then has the middle value
  nb: velger barnet som da har den midterste verdien
  ro: alege fiul care are atunci valoarea din mijloc
  ko: 그때 값이 중앙값인 자식 노드를 고릅니다
  ja: そのとき値が中央値になる子ノードを選ぶ
  fa: فرزندی را برمی‌گزیند که در آن صورت ارزش میانه را دارد
exam_acts_first:
  en: takes its leftmost child
  nb: velger barnet lengst til venstre
  ro: alege fiul cel mai din stânga
  ko: 가장 왼쪽 자식 노드를 고릅니다
  ja: 最も左の子ノードを選ぶ
  fa: چپ‌ترین فرزندش را برمی‌گزیند
exam_acts_last:
  en: takes its rightmost child
  nb: velger barnet lengst til høyre
  ro: alege fiul cel mai din dreapta
  ko: 가장 오른쪽 자식 노드를 고릅니다
  ja: 最も右の子ノードを選ぶ
  fa: راست‌ترین فرزندش را برمی‌گزیند
working_plan:
  en: At {{ node }}, MAX has planned {{ child }}, for which it expects {{ value }}.
  nb: I {{ node }} har MAX planlagt {{ child }}, og venter å få {{ value }}.
  ro: În {{ node }}, MAX a plănuit {{ child }}, de la care așteaptă {{ value }}.
  ko: '{{ node }}에서 MAX가 계획한 수는 {{ child }}이고, 기대한 값은 {{ value }}입니다.'
  ja: '{{ node }} で MAX が予定しているのは {{ child }} で、見込んでいる値は {{ value }} です。'
  fa: در {{ node }} نقشهٔ MAX حرکت {{ child }} است و از آن {{ value }} انتظار دارد.
working_real_worth:
  en: The children of {{ node }} really give {{ results }}, so it is worth {{ value }}.
  nb: Barna til {{ node }} gir i virkeligheten {{ results }}, så noden er verdt {{ value }}.
  ro: Fiii nodului {{ node }} dau în realitate {{ results }}, deci el valorează {{ value }}.
  ko: '{{ node }}의 자식 노드들의 실제 값은 {{ results }}이므로, 그 값은 {{ value }}입니다.'
  ja: '{{ node }} の子ノードの実際の値は {{ results }} なので、その値は {{ value }} です。'
  fa: فرزندان {{ node }} در واقع {{ results }} می‌دهند، پس ارزش آن {{ value }} است.
practice_hint_outcome:
  en: First mark MAX’s move at each of its nodes. Then back the values up again, and let only the other nodes choose.
  nb: Merk først trekket til MAX i hver av nodene dens. Før så verdiene opp på nytt, og la bare de andre nodene velge.
  ro: Marchează întâi mutarea lui MAX în fiecare nod al său. Apoi propagă din nou valorile, lăsând doar celelalte noduri să aleagă.
  ko: 먼저 MAX의 각 노드에서 MAX의 수를 표시하세요. 그런 다음 다른 노드만 선택하게 하여 값을 다시 올려 보세요.
  ja: まず MAX の各ノードでその指し手に印を付けます。次に、他のノードだけに選ばせて、値をもう一度上へ伝えましょう。
  fa: نخست حرکت MAX را در هر یک از گره‌هایش علامت بزنید. سپس ارزش‌ها را دوباره بالا ببرید و تنها به گره‌های دیگر اجازهٔ انتخاب بدهید.
exam_ask_best_order:
  en: An order of the leaves, reached by reordering children, in which the search reads the fewest
  nb: En rekkefølge av sluttnodene, fått ved å bytte om på barnenoder, der søket leser færrest mulig
  ro: O ordine a frunzelor, obținută prin reordonarea fiilor, în care căutarea citește cât mai puține
  ko: 자식 노드의 순서를 바꾸어 얻을 수 있는, 읽는 개수가 가장 적은 단말 노드의 순서
  ja: 子ノードの並べ替えで得られる、読まれる数が最小になる葉の順序
  fa: ترتیبی از برگ‌ها که با جابه‌جایی فرزندان به دست می‌آید و در آن جست‌وجو کمترین شمار برگ را می‌خواند
exam_how_best_order:
  en: Name every leaf, pruned or not, in the order searched.
  nb: Oppgi hver sluttnode, beskåret eller ikke, i søkerekkefølge.
  ro: Numiți toate frunzele, retezate sau nu, în ordinea căutării.
  ko: 가지치기 여부와 관계없이 모든 단말 노드의 이름을 탐색 순서대로 쓰십시오.
  ja: 枝刈りされるものも含め、すべての葉の名前を探索順に書くこと。
  fa: نام همهٔ برگ‌ها را، هرس‌شده یا نه، به ترتیب جست‌وجو بنویسید.
working_order:
  en: 'In this order the search reads {{ leaves }}. Any order is right that reads no more than {{ n }}.'
  nb: I denne rekkefølgen leser søket {{ leaves }}. Enhver rekkefølge som leser høyst {{ n }}, er riktig.
  ro: În această ordine, căutarea citește {{ leaves }}. Este corectă orice ordine în care se citesc cel mult {{ n }}.
  ko: 이 순서에서는 {{ leaves }} 노드를 읽습니다. {{ n }}개 이하를 읽는 순서는 모두 정답입니다.
  ja: この順序では {{ leaves }} を読みます。読む葉が {{ n }} 個以下の順序はすべて正解です。
  fa: با این ترتیب، جست‌وجو {{ leaves }} را می‌خواند. هر ترتیبی که بیش از {{ n }} برگ نخواند درست است.
practice_hint_order:
  en: A node’s leaves must stay together. Work out the values first, and then put first a child that causes the earliest cuts.
  nb: Sluttnodene under en node må stå samlet. Finn verdiene først, og sett så først et barn som gir de tidligste kuttene.
  ro: Frunzele unui nod trebuie să rămână împreună. Află întâi valorile, apoi pune primul un fiu care produce retezările cele mai timpurii.
  ko: 한 노드의 단말 노드들은 붙어 있어야 합니다. 먼저 값을 구한 뒤, 컷을 가장 일찍 일으키는 자식 노드를 맨 앞에 두세요.
  ja: 同じノードの葉はひと続きでなければなりません。まず値を求め、最も早くカットを起こす子ノードを先頭に置きましょう。
  fa: برگ‌های هر گره باید کنار هم بمانند. نخست ارزش‌ها را بیابید و سپس فرزندی را اول بگذارید که زودترین برش‌ها را سبب می‌شود.
exam_rule_worth_chance:
  en: A chance node is worth the weighted mean of its children.
  nb: En sjansenode er verdt det vektede gjennomsnittet av barnenodene.
  ro: Un nod de șansă valorează media ponderată a fiilor săi.
  ko: 확률 노드의 값은 자식 노드 값의 가중 평균입니다.
  ja: 確率ノードの値は、子ノードの値の加重平均とする。
  fa: ارزش گره شانس میانگین وزنی فرزندان آن است.
exam_rule_worth_median:
  en: A median node is worth the middle one of its children’s values.
  nb: En mediannode er verdt den midterste av barnenodenes verdier.
  ro: Un nod median valorează cât valoarea din mijloc dintre cele ale fiilor săi.
  ko: 중앙값 노드의 값은 자식 노드 값의 중앙값입니다.
  ja: 中央値ノードの値は、子ノードの値の中央値とする。
  fa: ارزش گره میانه، میانهٔ ارزش فرزندان آن است.
exam_rule_worth_first:
  en: A node that always takes its first child is worth as much as the leftmost.
  nb: En node som alltid velger sitt første barn, er verdt like mye som det lengst til venstre.
  ro: Un nod care alege mereu primul fiu valorează cât fiul cel mai din stânga.
  ko: 항상 첫 자식을 고르는 노드의 값은 가장 왼쪽 자식 노드의 값입니다.
  ja: 常に最初の子を選ぶノードの値は、最も左の子ノードの値とする。
  fa: ارزش گرهی که همیشه نخستین فرزندش را برمی‌گزیند برابر ارزش چپ‌ترین فرزند است.
exam_rule_worth_last:
  en: A node that always takes its last child is worth as much as the rightmost.
  nb: En node som alltid velger sitt siste barn, er verdt like mye som det lengst til høyre.
  ro: Un nod care alege mereu ultimul fiu valorează cât fiul cel mai din dreapta.
  ko: 항상 마지막 자식을 고르는 노드의 값은 가장 오른쪽 자식 노드의 값입니다.
  ja: 常に最後の子を選ぶノードの値は、最も右の子ノードの値とする。
  fa: ارزش گرهی که همیشه آخرین فرزندش را برمی‌گزیند برابر ارزش راست‌ترین فرزند است.
exam_rule_sides:
  en: '{{ max }} is MAX, and {{ min }} is MIN.'
  nb: '{{ max }} er MAX, og {{ min }} er MIN.'
  ro: '{{ max }} este MAX, iar {{ min }} este MIN.'
  ko: MAX는 {{ max }}, MIN은 {{ min }}입니다.
  ja: '{{ max }} が MAX、{{ min }} が MIN である。'
  fa: بازیکن MAX همان {{ max }} و بازیکن MIN همان {{ min }} است.
exam_rule_to_move:
  en: It is {{ side }}’s move.
  nb: '{{ side }} er i trekket.'
  ro: Este rândul lui {{ side }}.
  ko: '{{ side }}의 차례입니다.'
  ja: '{{ side }} の手番である。'
  fa: نوبت {{ side }} است.
exam_rule_wins:
  en: A win for MAX is worth 1, a win for MIN −1, and a draw 0.
  nb: Seier til MAX er verdt 1, seier til MIN −1, og uavgjort 0.
  ro: O victorie a lui MAX valorează 1, una a lui MIN −1, iar remiza 0.
  ko: MAX가 이기면 1, MIN이 이기면 −1, 무승부는 0입니다.
  ja: MAX の勝ちは 1、MIN の勝ちは −1、引き分けは 0 とする。
  fa: "ارزش برد MAX برابر ۱، برد MIN برابر \u2066−۱\u2069 و تساوی برابر ۰ است."
exam_rule_lines:
  en: Every leaf is worth X’s points less O’s. A side scores each possible winning line that has no opposing mark. For {{ marks }} marks of its own there, it gets {{ points }}.
  nb: Hver sluttnode er verdt poengene til X minus poengene til O. En side får poeng for hver mulige vinnerlinje uten motstanderens merker. For {{ marks }} egne merker der får den {{ points }}.
  ro: Fiecare frunză valorează punctele lui X minus ale lui O. O tabără punctează fiecare linie câștigătoare posibilă fără semne ale adversarului. Pentru {{ marks }} semne proprii pe ea, primește {{ points }}.
  ko: 모든 단말 노드의 값은 X의 점수에서 O의 점수를 뺀 것입니다. 상대 표시가 없는, 이길 수 있는 줄마다 점수를 얻습니다. 그 줄에 자기 표시가 {{ marks }}개이면 각각 {{ points }}점입니다.
  ja: どの葉の値も、X の得点から O の得点を引いたものとする。相手の印がない、勝ちになりうる並びごとに得点する。そこに自分の印が {{ marks }} 個あれば、それぞれ {{ points }} 点とする。
  fa: ارزش هر برگ برابر امتیاز X منهای امتیاز O است. هر بازیکن برای هر خط برد ممکن که نشانی از حریف ندارد امتیاز می‌گیرد. برای {{ marks }} نشان خودی در آن خط، به ترتیب {{ points }} امتیاز می‌گیرد.
exam_rule_depth:
  en: The tree goes {{ n }} {{ n | plural(one="move", other="moves") }} deep, unless the game ends sooner.
  nb: Treet går {{ n }} trekk dypt, med mindre spillet slutter før.
  ro: Arborele are adâncimea {{ n }}, dacă jocul nu se termină mai devreme.
  ko: 게임이 먼저 끝나지 않는 한, 트리의 깊이는 {{ n }}수입니다.
  ja: ゲームが先に終わらない限り、木の深さは {{ n }} 手とする。
  fa: عمق درخت {{ n }} حرکت است، مگر آن که بازی زودتر تمام شود.
exam_rule_moves_cells:
  en: A move is labelled with its cell, counted from 1 along the rows from the top left. Children stand in that order.
  nb: Et trekk merkes med ruten sin, talt fra 1 langs radene fra øverst til venstre. Barnenodene står i den rekkefølgen.
  ro: O mutare poartă numărul căsuței, socotit de la 1 pe rânduri, din stânga sus. Fiii stau în această ordine.
  ko: 수는 칸의 번호로 나타내며, 왼쪽 위부터 가로로 1부터 셉니다. 자식 노드도 그 순서로 놓습니다.
  ja: 指し手はマスの番号で表し、左上から横に 1 から数える。子ノードもその順に並べる。
  fa: برچسب هر حرکت شمارهٔ خانهٔ آن است، که از بالا سمت چپ و ردیف به ردیف از ۱ شمرده می‌شود. فرزندان به همین ترتیب از چپ به راست می‌آیند.
exam_rule_moves_columns:
  en: A disc falls to the lowest empty cell. A move is labelled with its column, counted from 1 on the left. Children stand in that order.
  nb: En brikke faller til den laveste ledige ruten. Et trekk merkes med kolonnen sin, talt fra 1 til venstre. Barnenodene står i den rekkefølgen.
  ro: Un disc cade în cea mai de jos căsuță liberă. O mutare poartă numărul coloanei, socotit de la 1 din stânga. Fiii stau în această ordine.
  ko: 말은 가장 아래의 빈칸으로 떨어집니다. 수는 열의 번호로 나타내며, 왼쪽부터 1부터 셉니다. 자식 노드도 그 순서로 놓습니다.
  ja: 駒は最も下の空きマスに落ちる。指し手は列の番号で表し、左から 1 から数える。子ノードもその順に並べる。
  fa: مهره به پایین‌ترین خانهٔ خالی می‌افتد. برچسب هر حرکت شمارهٔ ستون آن است، که از چپ و از ۱ شمرده می‌شود. فرزندان به همین ترتیب از چپ به راست می‌آیند.
exam_rule_moves_pawns:
  en: A move is labelled FROM:TO, with the cells counted from 1 along the rows from the top left. Children go by the first number, and then the second.
  nb: Et trekk merkes FRA:TIL, med rutene talt fra 1 langs radene fra øverst til venstre. Barnenodene ordnes etter det første tallet, og så det andre.
  ro: O mutare se notează DE LA:LA, cu căsuțele socotite de la 1 pe rânduri, din stânga sus. Fiii se ordonează după primul număr, apoi după al doilea.
  ko: 수는 “출발 칸:도착 칸”으로 나타내며, 칸은 왼쪽 위부터 가로로 1부터 셉니다. 자식 노드는 앞의 수, 그다음 뒤의 수 순으로 놓습니다.
  ja: 指し手は「移動元:移動先」で表し、マスは左上から横に 1 から数える。子ノードは前の数、次に後の数の小さい順に並べる。
  fa: برچسب هر حرکت شمارهٔ خانهٔ مبدأ و سپس مقصد است، که از بالا سمت چپ و ردیف به ردیف از ۱ شمرده می‌شوند. فرزندان به ترتیب عدد نخست و سپس عدد دوم از چپ به راست می‌آیند.
exam_rule_moves_take:
  en: A move is labelled HEAP:AMOUNT, with the heaps counted from 1. Children go by the first number, and then the second.
  nb: Et trekk merkes HAUG:ANTALL, med haugene talt fra 1. Barnenodene ordnes etter det første tallet, og så det andre.
  ro: O mutare se notează GRĂMADĂ:CANTITATE, cu grămezile socotite de la 1. Fiii se ordonează după primul număr, apoi după al doilea.
  ko: 수는 “더미:개수”로 나타내며, 더미는 1부터 셉니다. 자식 노드는 앞의 수, 그다음 뒤의 수 순으로 놓습니다.
  ja: 指し手は「山:個数」で表し、山は 1 から数える。子ノードは前の数、次に後の数の小さい順に並べる。
  fa: برچسب هر حرکت شمارهٔ دسته (از ۱) و سپس تعداد برداشته‌شده است. فرزندان به ترتیب عدد نخست و سپس عدد دوم از چپ به راست می‌آیند.
exam_rule_moves_split:
  en: A move is labelled HEAP:SMALLER PIECE, with the heaps counted from 1. After a move they stand largest first. Children go by the first number, and then the second.
  nb: Et trekk merkes HAUG:MINSTE DEL, med haugene talt fra 1. Etter et trekk står de med den største først. Barnenodene ordnes etter det første tallet, og så det andre.
  ro: O mutare se notează GRĂMADĂ:PARTEA MAI MICĂ, cu grămezile socotite de la 1. După o mutare, ele stau în ordine descrescătoare. Fiii se ordonează după primul număr, apoi după al doilea.
  ko: 수는 “더미:작은 쪽의 크기”로 나타내며, 더미는 1부터 셉니다. 수를 둔 뒤에는 더미를 큰 순서로 놓습니다. 자식 노드는 앞의 수, 그다음 뒤의 수 순으로 놓습니다.
  ja: 指し手は「山:小さい方の個数」で表し、山は 1 から数える。指した後は山を大きい順に並べる。子ノードは前の数、次に後の数の小さい順に並べる。
  fa: برچسب هر حرکت شمارهٔ دسته (از ۱) و سپس اندازهٔ بخش کوچک‌تر است. پس از هر حرکت دسته‌ها از بزرگ به کوچک چیده می‌شوند. فرزندان به ترتیب عدد نخست و سپس عدد دوم از چپ به راست می‌آیند.
