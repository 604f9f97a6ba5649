# Questions with letters or blanks for leaves, and the working behind them. The translations are model-written.
# A goal is a clause that each of the asks below can take.
exam_goal_no_pruning:
  en: nothing is pruned
  nb: ingenting beskjæres
  ro: nu se retezează nimic
  ko: 가지치기가 전혀 일어나지 않는
  ja: 枝刈りが一度も起こらない
  fa: هیچ هرسی رخ نمی‌دهد
exam_goal_some_pruning:
  en: at least one leaf is pruned
  nb: minst én sluttnode beskjæres
  ro: cel puțin o frunză este retezată
  ko: 단말 노드가 하나 이상 가지치기되는
  ja: 少なくとも一つの葉が枝刈りされる
  fa: دست‌کم یک برگ هرس می‌شود
exam_goal_most_pruning:
  en: as few leaves are read as any values allow
  nb: det leses så få sluttnoder som noen verdier tillater
  ro: se citește cel mai mic număr posibil de frunze
  ko: 읽는 단말 노드의 개수가 가능한 최소가 되는
  ja: 読まれる葉の数が取りうる最小になる
  fa: کمترین شمار ممکن از برگ‌ها خوانده می‌شود
exam_goal_pruned:
  en: '{{ nodes }} is never visited'
  nb: '{{ nodes }} aldri besøkes'
  ro: nodul {{ nodes }} nu este vizitat
  ko: '{{ nodes }} 노드를 방문하지 않는'
  ja: '{{ nodes }} を訪れない'
  fa: '{{ nodes }} بررسی نمی‌شود'
exam_goal_pruned_leaves:
  en: the search prunes {{ nodes }} and no other leaf
  nb: søket beskjærer {{ nodes }} og ingen andre sluttnoder
  ro: dintre frunze se retezează exact {{ nodes }}
  ko: 단말 노드 중 정확히 {{ nodes }}만 가지치기되는
  ja: 葉のうちちょうど {{ nodes }} だけが枝刈りされる
  fa: از میان برگ‌ها دقیقاً {{ nodes }} هرس می‌شود
exam_goal_best_move:
  en: '{{ nodes }} is the move chosen'
  nb: '{{ nodes }} er trekket som velges'
  ro: mutarea aleasă este {{ nodes }}
  ko: '{{ nodes }} 노드로 가는 수가 선택되는'
  ja: '{{ nodes }} への指し手が選ばれる'
  fa: حرکت {{ nodes }} انتخاب می‌شود
exam_ask_condition:
  en: The exact condition under which {{ goal }}
  nb: Den nøyaktige betingelsen for at {{ goal }}
  ro: Condiția necesară și suficientă în care {{ goal }}
  ko: '{{ goal }} 경우의 필요충분조건'
  ja: '{{ goal }}ための必要十分条件'
  fa: شرط لازم و کافی برای حالتی که در آن {{ goal }}
exam_ask_possible:
  en: There are values for which {{ goal }}.
  nb: Det finnes verdier som gjør at {{ goal }}.
  ro: Există valori pentru care {{ goal }}.
  ko: '{{ goal }} 값이 존재한다.'
  ja: '{{ goal }}ような値が存在する。'
  fa: مقدارهایی وجود دارد که به‌ازای آن‌ها {{ goal }}.
exam_ask_certain:
  en: Whatever the values, {{ goal }}.
  nb: For alle verdier gjelder det at {{ goal }}.
  ro: Oricare ar fi valorile, {{ goal }}.
  ko: 어떤 값을 넣어도 {{ goal }} 결과가 된다.
  ja: どんな値でも、{{ goal }}。
  fa: به‌ازای همهٔ مقدارها {{ goal }}.
exam_ask_example:
  en: Values for which {{ goal }}
  nb: Verdier som gjør at {{ goal }}
  ro: Valori pentru care {{ goal }}
  ko: '{{ goal }} 값의 예'
  ja: '{{ goal }}ような値の例'
  fa: مقدارهایی که به‌ازای آن‌ها {{ goal }}
exam_ask_prunable_leaves:
  en: Leaves that are pruned for some values
  nb: Sluttnoder som beskjæres for noen verdier
  ro: Frunzele care sunt retezate pentru unele valori
  ko: 값에 따라 가지치기될 수 있는 단말 노드
  ja: 値によっては枝刈りされる葉
  fa: برگ‌هایی که به‌ازای برخی مقدارها هرس می‌شوند
exam_ask_count_fewest:
  en: Fewest leaves read, over all values
  nb: Minste antall sluttnoder som leses, over alle verdier
  ro: Cel mai mic număr de frunze citite, dintre toate valorile
  ko: 모든 값에 대해, 읽는 단말 노드의 최소 개수
  ja: あらゆる値のうちで、読まれる葉の最小の数
  fa: کمترین شمار برگ‌های خوانده‌شده، در میان همهٔ مقدارها
exam_how_condition:
  en: As comparisons with “and” and “or”, which may use min and max. Or “always” or “never”.
  nb: Som sammenligninger med «og» og «eller», gjerne med min og max. Eller «alltid» eller «aldri».
  ro: Prin comparații legate cu „și” și „sau”, eventual cu min și max. Sau „întotdeauna” ori „niciodată”.
  ko: 부등식을 “그리고”, “또는”으로 이어 쓰십시오(min, max 사용 가능). “항상”이나 “불가능”이라고 써도 됩니다.
  ja: 不等式を「かつ」「または」でつないで書くこと（min、max も可）。「常に」「ありえない」でもよい。
  fa: به‌صورت نامساوی‌هایی با «و» و «یا»، که می‌توانند min و max داشته باشند. یا «همیشه» یا «هرگز».
exam_how_truth:
  en: “True” or “false”.
  nb: «Sant» eller «usant».
  ro: „Adevărat” sau „fals”.
  ko: “참” 또는 “거짓”.
  ja: 「正」または「誤」。
  fa: «درست» یا «نادرست».
exam_rule_letters_real:
  en: Each letter stands for any real number, which may equal another leaf.
  nb: Hver bokstav står for et vilkårlig reelt tall, som kan være likt en annen sluttnode.
  ro: Fiecare literă este un număr real oarecare, care poate fi egal cu altă frunză.
  ko: 각 문자는 임의의 실수이며, 다른 단말 노드와 값이 같아도 됩니다.
  ja: 各文字は任意の実数を表し、他の葉と等しくてもよい。
  fa: هر حرف یک عدد حقیقی دلخواه است و می‌تواند با برگی دیگر برابر باشد.
exam_rule_letters_whole:
  en: Each letter stands for any integer, which may equal another leaf.
  nb: Hver bokstav står for et vilkårlig heltall, som kan være likt en annen sluttnode.
  ro: Fiecare literă este un număr întreg oarecare, care poate fi egal cu altă frunză.
  ko: 각 문자는 임의의 정수이며, 다른 단말 노드와 값이 같아도 됩니다.
  ja: 各文字は任意の整数を表し、他の葉と等しくてもよい。
  fa: هر حرف یک عدد صحیح دلخواه است و می‌تواند با برگی دیگر برابر باشد.
exam_rule_blanks_real:
  en: A leaf’s name stands for its value. That may be any real number, and leaves may be equal.
  nb: Navnet på en sluttnode står for verdien dens. Den kan være et vilkårlig reelt tall, og sluttnoder kan være like.
  ro: Numele unei frunze ține locul valorii ei. Aceasta poate fi orice număr real, iar frunzele pot fi egale.
  ko: 단말 노드의 이름은 그 값을 나타냅니다. 값은 임의의 실수이며 서로 같아도 됩니다.
  ja: 葉の名前はその値を表す。値は任意の実数で、互いに等しくてもよい。
  fa: نام هر برگ نشان‌دهندهٔ ارزش آن است. این ارزش هر عدد حقیقی می‌تواند باشد و برگ‌ها می‌توانند برابر باشند.
exam_rule_blanks_whole:
  en: A leaf’s name stands for its value. That may be any integer, and leaves may be equal.
  nb: Navnet på en sluttnode står for verdien dens. Den kan være et vilkårlig heltall, og sluttnoder kan være like.
  ro: Numele unei frunze ține locul valorii ei. Aceasta poate fi orice număr întreg, iar frunzele pot fi egale.
  ko: 단말 노드의 이름은 그 값을 나타냅니다. 값은 임의의 정수이며 서로 같아도 됩니다.
  ja: 葉の名前はその値を表す。値は任意の整数で、互いに等しくてもよい。
  fa: نام هر برگ نشان‌دهندهٔ ارزش آن است. این ارزش هر عدد صحیح می‌تواند باشد و برگ‌ها می‌توانند برابر باشند.
exam_rule_given:
  en: Assume that {{ condition }}.
  nb: Anta at {{ condition }}.
  ro: Se presupune că {{ condition }}.
  ko: '가정: {{ condition }}.'
  ja: '{{ condition }} とする。'
  fa: فرض کنید {{ condition }}.
exam_ask_given:
  en: For this answer only, assume that {{ condition }}.
  nb: Bare for dette svaret antar du at {{ condition }}.
  ro: Doar pentru acest răspuns, se presupune că {{ condition }}.
  ko: '이 답에만 적용되는 가정: {{ condition }}.'
  ja: この解答に限り、{{ condition }} とする。
  fa: تنها برای این پاسخ فرض کنید {{ condition }}.
exam_answer_and:
  en: and
  nb: og
  ro: și
  ko: 그리고
  ja: かつ
  fa: و
exam_answer_always:
  en: always
  nb: alltid
  ro: întotdeauna
  ko: 항상
  ja: 常に
  fa: همیشه
exam_answer_never:
  en: never
  nb: aldri
  ro: niciodată
  ko: 불가능
  ja: ありえない
  fa: هرگز
exam_answer_true:
  en: 'true'
  nb: sant
  ro: adevărat
  ko: 참
  ja: 正
  fa: درست
exam_answer_false:
  en: 'false'
  nb: usant
  ro: fals
  ko: 거짓
  ja: 誤
  fa: نادرست
exam_key_any_example:
  en: This is one of the right answers.
  nb: Dette er ett av de riktige svarene.
  ro: Acesta este unul dintre răspunsurile corecte.
  ko: 정답의 한 예입니다.
  ja: 正解の一例。
  fa: این یکی از پاسخ‌های درست است.
working_visit:
  en: '{{ node }} is visited exactly when {{ rule }} at its turn: {{ comparison }}.'
  nb: '{{ node }} besøkes nøyaktig når {{ rule }} idet turen kommer dit: {{ comparison }}.'
  ro: 'Nodul {{ node }} este vizitat exact atunci când, la rândul său, {{ rule }}: {{ comparison }}.'
  ko: '{{ node }} 노드는 그 차례에 {{ rule }}일 때에만 방문합니다: {{ comparison }}.'
  ja: '{{ node }} を訪れるのは、その番で {{ rule }} のとき、すなわち {{ comparison }} のときに限ります。'
  fa: '{{ node }} تنها و تنها وقتی بررسی می‌شود که در نوبت آن {{ rule }} باشد، یعنی {{ comparison }}.'
working_all_visited:
  en: α and β never meet before a node’s last child, so every node is visited.
  nb: α og β møtes aldri før en nodes siste barn, så alle noder besøkes.
  ro: α și β nu se întâlnesc niciodată înaintea ultimului fiu, deci toate nodurile sunt vizitate.
  ko: 마지막 자식 노드 전에 α와 β가 만나는 일이 없으므로 모든 노드를 방문합니다.
  ja: 最後の子ノードより前に α と β が交わることはないので、すべてのノードを訪れます。
  fa: α و β هرگز پیش از آخرین فرزند یک گره به هم نمی‌رسند، پس همهٔ گره‌ها بررسی می‌شوند.
working_worth:
  en: '{{ node }} is worth {{ value }}.'
  nb: '{{ node }} er verdt {{ value }}.'
  ro: Nodul {{ node }} valorează {{ value }}.
  ko: '{{ node }}의 값은 {{ value }}입니다.'
  ja: '{{ node }} の値は {{ value }} です。'
  fa: ارزش {{ node }} برابر {{ value }} است.
working_choice:
  en: '{{ node }} is chosen when it beats each move before it, and no later one beats it: {{ comparison }}.'
  nb: '{{ node }} velges når det slår hvert trekk før det, og ingen senere slår det: {{ comparison }}.'
  ro: 'Mutarea {{ node }} este aleasă când le întrece pe toate cele dinainte și niciuna de după nu o întrece: {{ comparison }}.'
  ko: '{{ node }} 노드는 앞의 모든 수보다 좋고 뒤의 어떤 수보다도 나쁘지 않을 때 선택됩니다: {{ comparison }}.'
  ja: '{{ node }} が選ばれるのは、先のどの指し手よりも良く、後のどの指し手にも劣らないときです：{{ comparison }}。'
  fa: '{{ node }} وقتی انتخاب می‌شود که از همهٔ حرکت‌های پیشین بهتر باشد و از هیچ حرکت بعدی بدتر نباشد: {{ comparison }}.'
working_fewest:
  en: No values bring the number of leaves read below {{ n }}.
  nb: Ingen verdier får antallet sluttnoder som leses, under {{ n }}.
  ro: Pentru nicio alegere a valorilor numărul de frunze citite nu scade sub {{ n }}.
  ko: 어떤 값을 넣어도 읽는 단말 노드는 {{ n }}개보다 적어지지 않습니다.
  ja: どんな値でも、読まれる葉の数は {{ n }} より少なくなりません。
  fa: به‌ازای هیچ مقداری شمار برگ‌های خوانده‌شده از {{ n }} کمتر نمی‌شود.
working_example:
  en: 'These values bring it about: {{ values }}.'
  nb: 'Disse verdiene får det til: {{ values }}.'
  ro: 'Aceste valori duc la acest rezultat: {{ values }}.'
  ko: '다음 값에서 그렇게 됩니다: {{ values }}.'
  ja: 次の値でそうなります：{{ values }}。
  fa: 'به‌ازای این مقدارها چنین می‌شود: {{ values }}.'
working_counterexample:
  en: 'These values are a counterexample: {{ values }}.'
  nb: 'Disse verdiene er et moteksempel: {{ values }}.'
  ro: 'Aceste valori sunt un contraexemplu: {{ values }}.'
  ko: '다음 값이 반례입니다: {{ values }}.'
  ja: 次の値が反例です：{{ values }}。
  fa: 'این مقدارها مثال نقض‌اند: {{ values }}.'
working_never:
  en: So none of the values allowed bring it about.
  nb: Altså får ingen av de tillatte verdiene det til.
  ro: Deci niciuna dintre valorile permise nu duce la acest rezultat.
  ko: 따라서 허용되는 어떤 값에서도 그렇게 되지 않습니다.
  ja: したがって、許されるどの値でもそうなりません。
  fa: پس به‌ازای هیچ‌یک از مقدارهای مجاز چنین نمی‌شود.
working_always:
  en: So all of the values allowed bring it about.
  nb: Altså får alle de tillatte verdiene det til.
  ro: Deci toate valorile permise duc la acest rezultat.
  ko: 따라서 허용되는 모든 값에서 그렇게 됩니다.
  ja: したがって、許されるすべての値でそうなります。
  fa: پس به‌ازای همهٔ مقدارهای مجاز چنین می‌شود.
working_every_example:
  en: 'Any allowed values are right that meet this condition: {{ condition }}.'
  nb: 'Alle tillatte verdier som oppfyller denne betingelsen, er riktige: {{ condition }}.'
  ro: 'Sunt corecte orice valori permise care îndeplinesc condiția: {{ condition }}.'
  ko: '허용되는 값 중 다음 조건을 만족하는 것은 모두 정답입니다: {{ condition }}.'
  ja: 許される値のうち、次の条件を満たすものはすべて正解です：{{ condition }}。
  fa: 'هر مقدار مجازی که این شرط را برآورده کند درست است: {{ condition }}.'
working_at:
  en: 'With {{ x }}: {{ reason }}'
  nb: 'Med {{ x }}: {{ reason }}'
  ro: 'Pentru {{ x }}: {{ reason }}'
  ko: '{{ x }}일 때: {{ reason }}'
  ja: '{{ x }} のとき：{{ reason }}'
  fa: 'به‌ازای {{ x }}: {{ reason }}'
practice_how_condition:
  en: Type comparisons with <, <=, >, >= or =, and join them with “and” and “or”. You may use min and max, “always” and “never”.
  nb: Skriv sammenligninger med <, <=, >, >= eller =, og bind dem sammen med «og» og «eller». Du kan bruke min og max, «alltid» og «aldri».
  ro: Scrie comparații cu <, <=, >, >= sau =, legate cu „și” și „sau”. Poți folosi min și max, „întotdeauna” și „niciodată”.
  ko: <, <=, >, >=, =로 비교식을 쓰고 “그리고”, “또는”으로 이으세요. min, max, “항상”, “불가능”도 쓸 수 있습니다.
  ja: <、<=、>、>=、= で比較を書き、「かつ」「または」でつないでください。min、max、「常に」「ありえない」も使えます。
  fa: "مقایسه‌ها را با \u2066<, <=, >, >=, =\u2069 بنویسید و با and و or به هم وصل کنید. می‌توانید min و max و «همیشه» و «هرگز» را هم به کار ببرید."
practice_unreadable_condition:
  en: The marked condition can’t be read. Check its names, signs and brackets.
  nb: Den markerte betingelsen kan ikke leses. Sjekk navnene, tegnene og parentesene.
  ro: Condiția marcată nu poate fi citită. Verifică numele, semnele și parantezele.
  ko: 표시된 조건을 읽을 수 없습니다. 이름, 부호, 괄호를 확인하세요.
  ja: 印の付いた条件を読み取れません。名前、記号、かっこを確かめてください。
  fa: شرط مشخص‌شده خوانا نیست. نام‌ها، علامت‌ها و پرانتزها را بررسی کنید.
practice_undecided:
  en: The marked condition is too long to check here. Compare it with the worked solution.
  nb: Den markerte betingelsen er for lang til å sjekkes her. Sammenlign den med løsningsforslaget.
  ro: Condiția marcată este prea lungă pentru a fi verificată aici. Compar-o cu rezolvarea.
  ko: 표시된 조건은 너무 길어 여기서 확인할 수 없습니다. 풀이와 비교해 보세요.
  ja: 印の付いた条件は長すぎて、ここでは確かめられません。解答と見比べてください。
  fa: شرط مشخص‌شده برای بررسی در اینجا بیش از حد طولانی است. آن را با راه‌حل مقایسه کنید.
practice_hint_letters:
  en: Write α and β in terms of the unknowns as the search goes. Each child after the first is visited only while they leave room.
  nb: Skriv α og β uttrykt ved de ukjente etter hvert som søket går. Hvert barn etter det første besøkes bare så lenge de gir rom.
  ro: Exprimă α și β prin necunoscute pe măsură ce avansează căutarea. Fiecare fiu de după primul este vizitat doar cât timp ele lasă loc.
  ko: 탐색을 따라가며 α와 β를 미지수로 나타내 보세요. 둘째 자식부터는 둘 사이에 여유가 있을 때에만 방문합니다.
  ja: 探索を追いながら α と β を未知数で表してみましょう。二つ目以降の子ノードは、両者の間に余地がある間だけ訪れます。
  fa: همراه با جست‌وجو α و β را بر حسب مجهول‌ها بنویسید. هر فرزند پس از نخستین فرزند تنها تا وقتی بررسی می‌شود که میان آن دو جایی مانده باشد.
