# `view: practice` and the `exercise` block. A script fills in some of the values, so these
# texts use no filters. The translations are model-written.
practice_check:
  en: Check
  nb: Sjekk
  ro: Verifică
  ko: 확인
  ja: 答え合わせ
  fa: بررسی
practice_hint:
  en: Hint
  nb: Hint
  ro: Indiciu
  ko: 힌트
  ja: ヒント
  fa: راهنمایی
practice_clear:
  en: Start over
  nb: Begynn på nytt
  ro: Ia-o de la capăt
  ko: 처음부터 다시
  ja: やり直す
  fa: از نو
practice_solution:
  en: Worked solution
  nb: Løsningsforslag
  ro: Rezolvare
  ko: 풀이
  ja: 解答と解説
  fa: پاسخ تشریحی
practice_another:
  en: Another one
  nb: Ny oppgave
  ro: Alt exercițiu
  ko: 다른 문제
  ja: 別の問題
  fa: یکی دیگر
practice_endless:
  en: Practise on random trees in the playground
  nb: Øv på tilfeldige trær på lekeplassen
  ro: Exersează pe arbori aleatori în atelier
  ko: 실험실에서 무작위 트리로 연습하기
  ja: プレイグラウンドでランダムな木を練習する
  fa: تمرین با درخت‌های تصادفی در کارگاه
practice_variant:
  en: Variant {{ n }} of {{ total }}
  nb: Variant {{ n }} av {{ total }}
  ro: Varianta {{ n }} din {{ total }}
  ko: 문제 {{ total }}개 중 {{ n }}번째
  ja: 全{{ total }}問中{{ n }}問目
  fa: نسخهٔ {{ n }} از {{ total }}
practice_not_loaded:
  en: The other variants couldn’t be loaded.
  nb: De andre variantene kunne ikke lastes.
  ro: Celelalte variante nu au putut fi încărcate.
  ko: 다른 문제를 불러오지 못했습니다.
  ja: ほかの問題を読み込めませんでした。
  fa: نسخه‌های دیگر بارگیری نشد.
practice_signs:
  en: Signs to insert
  nb: Tegn å sette inn
  ro: Semne de inserat
  ko: 입력할 기호
  ja: 入力する記号
  fa: درج علامت
practice_box:
  en: Result of {{ node }}
  nb: Resultatet i {{ node }}
  ro: Rezultatul nodului {{ node }}
  ko: '{{ node }}의 결과'
  ja: '{{ node }}の結果'
  fa: نتیجهٔ {{ node }}
practice_cut:
  en: Cut the edge to {{ node }}
  nb: Kutt kanten til {{ node }}
  ro: Retează muchia spre {{ node }}
  ko: '{{ node }} 쪽 가지 자르기'
  ja: '{{ node }}への枝を刈る'
  fa: بریدن یال به {{ node }}
practice_how_cuts:
  en: On the tree, select each edge that the search skips.
  nb: Velg hver kant i treet som søket hopper over.
  ro: Selectează în arbore fiecare muchie peste care sare căutarea.
  ko: 탐색이 건너뛰는 가지를 트리에서 모두 선택하세요.
  ja: 探索が飛ばす枝を、木の上ですべて選んでください。
  fa: روی درخت، هر یالی را که جست‌وجو کنار می‌گذارد انتخاب کنید.
practice_rough_work:
  en: The boxes in the nodes are for your own notes, and aren’t checked.
  nb: Feltene i nodene er til egne notater og blir ikke sjekket.
  ro: Căsuțele din noduri sunt pentru notițele tale și nu se verifică.
  ko: 노드 안의 칸은 메모용이며 채점하지 않습니다.
  ja: ノードの中の欄はメモ用です。答え合わせの対象にはなりません。
  fa: جاهای خالی درون گره‌ها برای یادداشت خودتان است و بررسی نمی‌شود.
practice_how_values:
  en: Type into the nodes of the tree.
  nb: Skriv i nodene i treet.
  ro: Scrie în nodurile arborelui.
  ko: 트리의 노드 안에 입력하세요.
  ja: 木のノードの中に入力してください。
  fa: پاسخ را درون گره‌های درخت بنویسید.
practice_how_bounds:
  en: Type into the nodes, with {{ signs }} before a number that is only a bound.
  nb: Skriv i nodene, med {{ signs }} foran et tall som bare er en grense.
  ro: Scrie în noduri, cu {{ signs }} înaintea unui număr care este doar o margine.
  ko: 노드 안에 입력하고, 경계일 뿐인 숫자 앞에는 {{ signs }} 기호를 붙이세요.
  ja: ノードの中に入力し、上界や下界にすぎない数の前には{{ signs }}を付けてください。
  fa: پاسخ را درون گره‌ها بنویسید و سمت چپِ عددی که تنها یک کران است علامت {{ signs }} بگذارید.
practice_how_sequence:
  en: Select them in order.
  nb: Velg dem i rekkefølge.
  ro: Selectează-le în ordine.
  ko: 순서대로 선택하세요.
  ja: 順番に選んでください。
  fa: آن‌ها را به ترتیب انتخاب کنید.
practice_how_unvisited:
  en: Leave a node empty if it is never visited.
  nb: La en node stå tom hvis den aldri besøkes.
  ro: Lasă gol un nod care nu este vizitat niciodată.
  ko: 방문하지 않는 노드는 비워 두세요.
  ja: 訪れないノードは空欄のままにしてください。
  fa: گرهی را که هرگز بررسی نمی‌شود خالی بگذارید.
practice_how_scores:
  en: Give two decimals, and leave a node empty if its score isn’t compared.
  nb: Oppgi to desimaler, og la en node stå tom hvis den ikke sammenlignes.
  ro: Scrie două zecimale și lasă gol un nod al cărui scor nu se compară.
  ko: 소수 둘째 자리까지 쓰고, 점수를 비교하지 않는 노드는 비워 두세요.
  ja: 小数第2位まで入力し、スコアを比べないノードは空欄にしてください。
  fa: تا دو رقم اعشار بنویسید و گرهی را که نمره‌اش مقایسه نمی‌شود خالی بگذارید.
practice_how_ranges:
  en: Leave an end empty where there is no limit.
  nb: La feltet stå tomt der intervallet er ubegrenset.
  ro: Lasă gol capătul unde nu există limită.
  ko: 제한이 없는 쪽은 비워 두세요.
  ja: 上限や下限がない側は空欄のままにしてください。
  fa: سمتی را که حدی ندارد خالی بگذارید.
practice_no_x:
  en: no such x
  nb: ingen slik x
  ro: niciun x
  ko: 그런 x 없음
  ja: 該当するxなし
  fa: هیچ مقداری از x
practice_from:
  en: Lower end
  nb: Nedre endepunkt
  ro: Capătul inferior
  ko: 왼쪽 끝
  ja: 下端
  fa: ابتدای بازه
practice_to:
  en: Upper end
  nb: Øvre endepunkt
  ro: Capătul superior
  ko: 오른쪽 끝
  ja: 上端
  fa: انتهای بازه
practice_add_range:
  en: Add a range
  nb: Legg til et intervall
  ro: Adaugă un interval
  ko: 구간 추가
  ja: 範囲を追加
  fa: افزودن بازه
practice_entry:
  en: The search enters {{ node }} with {{ window }}.
  nb: Søket går inn i {{ node }} med {{ window }}.
  ro: Căutarea intră în {{ node }} cu {{ window }}.
  ko: 탐색이 {{ node }}에 들어갈 때 {{ window }}입니다.
  ja: 探索が{{ node }}に入るとき、{{ window }}です。
  fa: جست‌وجو با {{ window }} وارد {{ node }} می‌شود.
practice_right:
  en: All correct. Well done!
  nb: Alt er riktig. Godt jobbet!
  ro: Totul este corect. Bravo!
  ko: 모두 맞았습니다. 잘했습니다!
  ja: すべて正解です。よくできました！
  fa: همه درست است. آفرین!
practice_next:
  en: 'No mistake so far. Still to finish: {{ ask }}.'
  nb: 'Ingen feil så langt. Dette gjenstår: {{ ask }}.'
  ro: 'Nicio greșeală până aici. Mai ai de terminat: {{ ask }}.'
  ko: '여기까지는 틀린 곳이 없습니다. 남은 것: {{ ask }}'
  ja: ここまで間違いはありません。残り：{{ ask }}
  fa: 'تا اینجا اشتباهی نیست. باقی‌مانده: {{ ask }}.'
practice_next_node:
  en: No mistake so far. Next, fill in {{ node }}.
  nb: Ingen feil så langt. Fyll så ut {{ node }}.
  ro: Nicio greșeală până aici. Completează acum nodul {{ node }}.
  ko: 여기까지는 틀린 곳이 없습니다. 다음으로 {{ node }} 노드를 채우세요.
  ja: ここまで間違いはありません。次は{{ node }}を埋めてください。
  fa: تا اینجا اشتباهی نیست. حالا {{ node }} را پر کنید.
practice_unreadable:
  en: The marked answer can’t be read. Type a whole number, a decimal, a fraction or ∞.
  nb: Det markerte svaret kan ikke leses. Skriv et heltall, et desimaltall, en brøk eller ∞.
  ro: Răspunsul marcat nu poate fi citit. Scrie un număr întreg, un număr zecimal, o fracție sau ∞.
  ko: 표시된 답을 읽을 수 없습니다. 정수, 소수, 분수 또는 ∞를 입력하세요.
  ja: 印の付いた答えを読み取れません。整数、小数、分数、または∞を入力してください。
  fa: پاسخ مشخص‌شده قابل خواندن نیست. یک عدد صحیح، عدد اعشاری، کسر یا ∞ بنویسید.
practice_wrong:
  en: 'Not yet. Look again at this: {{ ask }}.'
  nb: 'Ikke ennå. Se på dette igjen: {{ ask }}.'
  ro: 'Încă nu este corect. Mai verifică: {{ ask }}.'
  ko: '아직 정답이 아닙니다. 다시 살펴보세요: {{ ask }}.'
  ja: まだ正解ではありません。「{{ ask }}」を見直してください。
  fa: 'هنوز درست نیست. این بخش را دوباره ببینید: {{ ask }}.'
practice_wrong_node:
  en: In search order, the first mistake is at {{ node }}.
  nb: Den første feilen i søkerekkefølgen er i {{ node }}.
  ro: În ordinea căutării, prima greșeală este la {{ node }}.
  ko: 탐색 순서로 볼 때 처음 틀린 곳은 {{ node }}입니다.
  ja: 探索の順で最初の間違いは{{ node }}にあります。
  fa: به ترتیب جست‌وجو، نخستین اشتباه در {{ node }} است.
practice_wrong_sign:
  en: The number at {{ node }} is right. But is it the value, an upper bound or a lower bound?
  nb: Tallet i {{ node }} er riktig. Men er det verdien, en øvre grense eller en nedre grense?
  ro: Numărul din {{ node }} este corect. Dar este valoarea, o margine superioară sau una inferioară?
  ko: '{{ node }}의 숫자는 맞습니다. 그런데 그것은 값일까요, 상한일까요, 하한일까요?'
  ja: '{{ node }}の数は合っています。ただし、それは値でしょうか、上界でしょうか、下界でしょうか。'
  fa: عدد {{ node }} درست است. اما آیا این عدد ارزش گره است یا کران بالا یا کران پایین؟
practice_bound_as_value:
  en: 'At {{ node }} you took a bound for a value. That number only sets a limit on what the node is worth.'
  nb: I {{ node }} forvekslet du en grense med en verdi. Det tallet setter bare en grense for hva noden er verdt.
  ro: 'La {{ node }} ai luat o margine drept valoare. Acel număr doar limitează cât poate valora nodul.'
  ko: '{{ node }}에서 경계를 값으로 착각했습니다. 그 숫자는 노드 값의 한계만 알려 줍니다.'
  ja: '{{ node }}で、上界や下界を値と取り違えています。その数が示すのは、ノードの値がそれ以下、またはそれ以上だということだけです。'
  fa: در {{ node }} کران را با ارزش اشتباه گرفته‌اید. آن عدد فقط حدی برای ارزش گره تعیین می‌کند.
practice_value_unseen:
  en: That is the minimax value of {{ node }}, but the search never learns it. What does it return?
  nb: Det er minimaksverdien til {{ node }}, men søket finner den aldri. Hva returnerer søket?
  ro: Aceasta este valoarea minimax a nodului {{ node }}, dar căutarea nu o află. Ce întoarce?
  ko: 그것은 {{ node }}의 미니맥스 값이지만 탐색은 그 값을 알아내지 못합니다. 탐색은 무엇을 반환할까요?
  ja: それは{{ node }}のミニマックス値ですが、この探索ではその値はわかりません。探索が返すのは何でしょうか。
  fa: این ارزش مینی‌ماکس {{ node }} است، اما جست‌وجو هرگز به آن پی نمی‌برد. این گره چه عددی برمی‌گرداند؟
practice_reached:
  en: The search does reach {{ node }}, so that edge isn’t cut.
  nb: Søket kommer faktisk til {{ node }}, så den kanten kuttes ikke.
  ro: Căutarea ajunge totuși la {{ node }}, deci acea muchie nu este retezată.
  ko: 탐색은 {{ node }}에 도달하므로 그 가지는 잘리지 않습니다.
  ja: 探索は{{ node }}に到達するので、その枝は刈られません。
  fa: جست‌وجو به {{ node }} می‌رسد، پس آن یال بریده نمی‌شود.
practice_unreached:
  en: 'A cut is missing: the search never reaches {{ node }}.'
  nb: 'Et kutt mangler: søket kommer aldri til {{ node }}.'
  ro: 'Lipsește o retezare: căutarea nu ajunge niciodată la {{ node }}.'
  ko: 컷이 하나 빠졌습니다. 탐색은 {{ node }}에 도달하지 않습니다.
  ja: カットが抜けています。探索は{{ node }}に到達しません。
  fa: 'یک برش جا افتاده است: جست‌وجو هرگز به {{ node }} نمی‌رسد.'
practice_slip:
  en: 'Your answers match a known slip: {{ slip }}.'
  nb: 'Svarene dine stemmer med en kjent feil: {{ slip }}.'
  ro: 'Răspunsurile tale se potrivesc cu o greșeală cunoscută: {{ slip }}.'
  ko: '흔한 실수와 답이 일치합니다: {{ slip }}.'
  ja: よくある間違い「{{ slip }}」と同じ答えです。
  fa: 'پاسخ‌های شما با یک اشتباه رایج همخوانی دارد: {{ slip }}.'
practice_hint_max:
  en: MAX moves at {{ node }}, so it takes the largest result from {{ children }}.
  nb: MAX er i trekket i {{ node }} og tar det største resultatet blant {{ children }}.
  ro: În {{ node }} mută MAX, deci ia cel mai mare rezultat dintre {{ children }}.
  ko: '{{ node }}에서는 MAX의 차례이므로 {{ children }}의 결과 중 가장 큰 것을 고릅니다.'
  ja: '{{ node }}はMAXの手番なので、{{ children }}の結果のうち最大のものを取ります。'
  fa: در {{ node }} نوبت MAX است، پس بزرگ‌ترین نتیجه را از میان {{ children }} برمی‌دارد.
practice_hint_min:
  en: MIN moves at {{ node }}, so it takes the smallest result from {{ children }}.
  nb: MIN er i trekket i {{ node }} og tar det minste resultatet blant {{ children }}.
  ro: În {{ node }} mută MIN, deci ia cel mai mic rezultat dintre {{ children }}.
  ko: '{{ node }}에서는 MIN의 차례이므로 {{ children }}의 결과 중 가장 작은 것을 고릅니다.'
  ja: '{{ node }}はMINの手番なので、{{ children }}の結果のうち最小のものを取ります。'
  fa: در {{ node }} نوبت MIN است، پس کوچک‌ترین نتیجه را از میان {{ children }} برمی‌دارد.
practice_hint_chance:
  en: At {{ node }}, multiply each child’s value by its probability, and add them up.
  nb: I {{ node }} ganger du verdien til hvert barn med sannsynligheten og legger sammen.
  ro: În {{ node }}, înmulțește valoarea fiecărui fiu cu probabilitatea lui și adună.
  ko: '{{ node }}에서는 각 자식의 값에 확률을 곱해 모두 더하세요.'
  ja: '{{ node }}では、それぞれの子ノードの値に確率を掛けて足し合わせます。'
  fa: در {{ node }} ارزش هر فرزند را در احتمالش ضرب کنید و همه را جمع بزنید.
practice_hint_player:
  en: '{{ player }} moves at {{ node }}, so it takes all the payoffs of the first of {{ children }} that gives it the most.'
  nb: '{{ player }} er i trekket i {{ node }} og tar alle gevinstene fra den første av {{ children }} som gir størst egen gevinst.'
  ro: În {{ node }} mută {{ player }}, deci preia toate câștigurile primului dintre {{ children }} care îi dă cel mai mult.
  ko: '{{ node }}에서는 {{ player }}의 차례이므로, {{ children }} 중 자신의 보수가 가장 큰 첫 번째 노드의 보수를 모두 가져옵니다.'
  ja: '{{ node }}は{{ player }}の手番なので、{{ children }}のうち自分の利得が最大になる最初のものの利得をそのまま取ります。'
  fa: در {{ node }} نوبت {{ player }} است، پس از میان {{ children }} همهٔ سودهای نخستین فرزندی را برمی‌دارد که بیشترین سود را به خودش می‌دهد.
practice_hint_stop:
  en: Once {{ child }} is done, could the other children of {{ node }} still change the outcome?
  nb: Når {{ child }} er ferdig, kan de andre barna til {{ node }} fortsatt endre utfallet?
  ro: După ce termini cu {{ child }}, mai pot ceilalți fii ai nodului {{ node }} să schimbe rezultatul?
  ko: '{{ child }}의 탐색이 끝난 뒤에도 {{ node }}의 나머지 자식이 결과를 바꿀 수 있을까요?'
  ja: '{{ child }}を調べ終えたあと、{{ node }}の残りの子ノードはまだ結果を変えられるでしょうか。'
  fa: وقتی بررسی {{ child }} تمام شد، آیا فرزندان دیگر {{ node }} هنوز می‌توانند نتیجه را تغییر دهند؟
practice_hint_iteration:
  en: 'Take one iteration at a time: select, expand, roll out, back up. A total is for the player who moved into the node.'
  nb: 'Ta én iterasjon om gangen: velg, utvid, spill ut, før oppover. En sum gjelder spilleren som flyttet til noden.'
  ro: 'Ia iterațiile pe rând: selecție, extindere, simulare, propagare. Totalul este al jucătorului care a mutat în nod.'
  ko: 반복을 한 번씩, 선택, 확장, 롤아웃, 역전파의 순서로 해 보세요. 합계는 그 노드로 들어오는 수를 둔 플레이어 기준입니다.
  ja: 反復を1回ずつ、選択、展開、プレイアウト、逆伝播の順に進めましょう。合計は、そのノードへ指した側から見た値です。
  fa: 'تکرارها را یکی‌یکی پیش ببرید: انتخاب، گسترش، شبیه‌سازی، پس‌انتشار. مجموع از دید بازیکنی است که به آن گره حرکت کرده است.'
practice_hint_most_visited:
  en: The move is chosen by its visits, and not by its mean or its score. Of equals, it is the leftmost.
  nb: Trekket velges etter antall besøk, ikke etter gjennomsnitt eller poeng. Ved likhet velges det lengst til venstre.
  ro: Mutarea se alege după vizite, nu după medie sau scor. La egalitate se ia cea din stânga.
  ko: 수는 평균이나 점수가 아니라 방문 횟수로 고릅니다. 같으면 왼쪽 것입니다.
  ja: 手は平均やスコアではなく、訪問回数で選びます。同じなら左の手です。
  fa: حرکت بر پایهٔ شمار بازدیدها انتخاب می‌شود، نه میانگین یا نمره. در برابری، حرکت سمت چپ.
practice_hint_bound:
  en: Could a leaf that was never read change that?
  nb: Kan en sluttnode som aldri ble lest, endre det?
  ro: Ar putea o frunză necitită să schimbe asta?
  ko: 읽지 않은 단말 노드가 그 결과를 바꿀 수 있을까요?
  ja: 読まれなかった葉によって、それが変わることはあるでしょうか。
  fa: آیا برگی که خوانده نشده می‌تواند آن را تغییر دهد؟
practice_hint_cut:
  en: Update α and β at {{ node }} once {{ child }} is done, and compare them.
  nb: Oppdater α og β i {{ node }} når {{ child }} er ferdig, og sammenlign dem.
  ro: Actualizează α și β în {{ node }} după ce termini cu {{ child }} și compară-le.
  ko: '{{ child }}의 탐색이 끝나면 {{ node }}의 α와 β를 갱신하고 비교해 보세요.'
  ja: '{{ child }}を調べ終えたら、{{ node }}のαとβを更新して比べてみましょう。'
  fa: وقتی بررسی {{ child }} تمام شد، مقدار α و β را در {{ node }} به‌روز کنید و با هم مقایسه کنید.
practice_hint_no_cut:
  en: It always reads its first child, and goes on for as long as α and β allow.
  nb: Søket leser alltid det første barnet og fortsetter så lenge α og β tillater det.
  ro: Căutarea citește întotdeauna primul fiu și continuă cât timp α și β o permit.
  ko: 첫 자식은 항상 읽고, α와 β가 허용하는 동안 계속합니다.
  ja: 最初の子ノードは必ず読み、αとβが許すかぎり続けます。
  fa: جست‌وجو همیشه فرزند نخست را می‌خواند و تا وقتی α و β اجازه دهند ادامه می‌دهد.
practice_hint_move:
  en: A best move leads to a child that is worth exactly as much as its parent. A bound isn’t enough to show that.
  nb: Det beste trekket fører til et barn som er verdt nøyaktig like mye som forelderen. En grense er ikke nok til å vise det.
  ro: Cea mai bună mutare duce la un fiu care valorează exact cât părintele. O margine nu ajunge ca să arate asta.
  ko: 최선의 수는 부모와 값이 정확히 같은 자식으로 이어집니다. 경계만으로는 그것을 알 수 없습니다.
  ja: 最善手は、親とちょうど同じ値の子ノードへ進む手です。上界や下界だけでは、そうとは言えません。
  fa: بهترین حرکت به فرزندی می‌رسد که ارزشش دقیقاً برابر ارزش والد است. یک کران برای نشان دادن آن کافی نیست.
practice_hint_window:
  en: A node starts with the α and β that its parent has at that moment. After each child, MAX may raise α, and MIN may lower β.
  nb: En node starter med de verdiene av α og β som forelderen har akkurat da. Etter hvert barn kan MAX heve α, og MIN kan senke β.
  ro: Un nod pornește cu valorile α și β pe care le are părintele în acel moment. După fiecare fiu, MAX poate mări α, iar MIN poate micșora β.
  ko: 노드는 그 순간 부모가 가진 α와 β로 시작합니다. 자식을 하나 마칠 때마다 MAX는 α를 올리고 MIN은 β를 낮출 수 있습니다.
  ja: ノードは、その時点で親が持つαとβから始めます。子ノードを一つ調べるたびに、MAXはαを上げ、MINはβを下げることがあります。
  fa: هر گره با همان α و β آغاز می‌کند که والدش در آن لحظه دارد. پس از هر فرزند، MAX ممکن است α را بالا ببرد و MIN ممکن است β را پایین بیاورد.
practice_hint_count:
  en: Work the search out on the tree first. Then go through it again in search order.
  nb: Gjør søket i treet først. Gå så gjennom det igjen i søkerekkefølge.
  ro: Fă mai întâi căutarea pe arbore. Apoi parcurge-l din nou în ordinea căutării.
  ko: 먼저 트리 위에서 탐색을 해 보세요. 그런 다음 탐색 순서대로 다시 훑어보세요.
  ja: まず木の上で探索を行い、それから探索の順にもう一度たどってみましょう。
  fa: نخست جست‌وجو را روی درخت انجام دهید. سپس دوباره آن را به ترتیب جست‌وجو مرور کنید.
practice_hint_x:
  en: Try a very small x and a very large one. The outcome can change only at a number that x is compared with, so try those too.
  nb: Prøv en svært liten x og en svært stor. Utfallet kan bare endre seg ved et tall som x sammenlignes med, så prøv dem også.
  ro: Încearcă un x foarte mic și unul foarte mare. Rezultatul se poate schimba doar la un număr cu care este comparat x, deci încearcă-le și pe acelea.
  ko: 아주 작은 x와 아주 큰 x를 넣어 보세요. 결과는 x와 비교되는 숫자에서만 바뀌므로 그 숫자들도 넣어 보세요.
  ja: とても小さいxととても大きいxを試しましょう。結果が変わるのはxと比べられる数のところだけなので、その数も試します。
  fa: یک x بسیار کوچک و یک x بسیار بزرگ را بیازمایید. نتیجه فقط در عددی تغییر می‌کند که x با آن مقایسه می‌شود، پس چنین عددهایی را هم بیازمایید.
practice_rough_tree:
  en: What you type or cut on the tree is for your own notes, and isn’t checked.
  nb: Det du skriver eller kutter i treet, er egne notater og blir ikke sjekket.
  ro: Ce scrii sau retezi în arbore este pentru notițele tale și nu se verifică.
  ko: 트리에 적거나 자른 것은 메모용이며 채점하지 않습니다.
  ja: 木に書き込んだ数やカットはメモ用です。答え合わせの対象にはなりません。
  fa: آنچه روی درخت می‌نویسید یا می‌بُرید برای یادداشت خودتان است و بررسی نمی‌شود.
practice_spare_cuts:
  en: You needn’t mark the cuts. If you do, they are checked.
  nb: Du trenger ikke å markere kuttene. Gjør du det, blir de sjekket.
  ro: Nu trebuie să marchezi retezările. Dacă le marchezi, sunt verificate.
  ko: 컷은 표시하지 않아도 됩니다. 표시하면 함께 채점합니다.
  ja: カットは示さなくてもかまいません。示した場合は答え合わせの対象になります。
  fa: لازم نیست برش‌ها را علامت بزنید. اگر علامت بزنید، بررسی می‌شوند.
practice_earns:
  en: earns {{ n }}% of its points
  nb: gir {{ n }} % av poengene
  ro: aduce {{ n }}% din puncte
  ko: 배점의 {{ n }}%
  ja: 配点の{{ n }}%
  fa: '{{ n }} درصد نمره را می‌گیرد'
practice_follows:
  en: An entry in a dashed frame follows from your own entries below it, so it costs no more points.
  nb: Et svar i stiplet ramme følger av dine egne svar under det, så det koster ikke flere poeng.
  ro: Un răspuns cu chenar întrerupt decurge din propriile răspunsuri de sub el, deci nu mai pierzi puncte pentru el.
  ko: 점선 테두리 안의 답은 그 아래에 적은 답에서 올바르게 이어지므로 더 감점되지 않습니다.
  ja: 破線で囲んだ答えは、その下のあなたの答えから正しく導かれているので、さらに減点されることはありません。
  fa: پاسخی که کادر خط‌چین دارد از پاسخ‌های خودتان در زیر آن نتیجه می‌شود، پس نمرهٔ بیشتری از دست نمی‌دهید.
practice_dropped:
  en: The beam drops {{ node }} before the search begins, so it is no part of the answer.
  nb: Strålesøket forkaster {{ node }} på forhånd, så den er ikke med i svaret.
  ro: Fasciculul elimină {{ node }} înainte de căutare, deci nu face parte din răspuns.
  ko: '{{ node }} 노드는 탐색 전에 빔에서 제외되므로 답에 들어가지 않습니다.'
  ja: '{{ node }}は探索の前にビームから外れるので、答えには含まれません。'
  fa: جست‌وجوی پرتوی {{ node }} را از پیش کنار می‌گذارد، پس جزو پاسخ نیست.
practice_window_rule:
  en: At {{ node }}, {{ given }} is right by the rule that compares a result with the node’s α and β. The solution goes by what the leaves read prove, which is {{ proved }}.
  nb: I {{ node }} er {{ given }} riktig etter regelen som sammenligner resultatet med nodens α og β. Løsningen bygger på det de leste sluttnodene viser, nemlig {{ proved }}.
  ro: În {{ node }}, {{ given }} este corect după regula care compară rezultatul cu α și β ale nodului. Soluția urmează ce dovedesc frunzele citite, adică {{ proved }}.
  ko: '{{ node }}의 답 {{ given }}도 결과를 노드의 α, β와 비교하는 규칙에 따르면 맞습니다. 풀이는 읽은 단말 노드로 증명되는 것을 따르며, 그것은 {{ proved }}입니다.'
  ja: '{{ node }}の{{ given }}は、結果をノードのαとβと比べる規則では正解です。解答例は、読んだ葉から分かること、つまり{{ proved }}を示しています。'
  fa: در {{ node }}، پاسخ {{ given }} بنا بر قاعده‌ای که نتیجه را با α و β گره می‌سنجد درست است. راه‌حل بر پایهٔ چیزی است که برگ‌های خوانده‌شده ثابت می‌کنند، یعنی {{ proved }}.
practice_hint_window_root:
  en: The root starts with the α and β that the question states.
  nb: Roten starter med den α og β som står i oppgaven.
  ro: Rădăcina pornește cu valorile α și β date în enunț.
  ko: 루트는 문제에 주어진 α와 β로 시작합니다.
  ja: 根は、問題に書かれた α と β で始まります。
  fa: ریشه با همان α و β آغاز می‌کند که در صورت سؤال آمده است.
practice_hint_window_in:
  en: A child of MAX or MIN starts with the α and β that its parent has at that moment.
  nb: Et barn av MAX eller MIN starter med de verdiene av α og β som forelderen har akkurat da.
  ro: Un fiu al lui MAX sau MIN pornește cu valorile α și β pe care le are părintele în acel moment.
  ko: MAX나 MIN의 자식은 그 순간 부모가 가진 α와 β로 시작합니다.
  ja: MAXやMINの子ノードは、その時点で親が持つαとβから始めます。
  fa: فرزند MAX یا MIN با همان α و β آغاز می‌کند که والدش در آن لحظه دارد.
practice_hint_window_out:
  en: At {{ node }}, after each child, MAX may raise α, and MIN may lower β.
  nb: I {{ node }} kan MAX heve α, og MIN senke β, etter hvert barn.
  ro: În {{ node }}, după fiecare fiu, MAX poate mări α, iar MIN poate micșora β.
  ko: '{{ node }}에서는 자식을 하나 마칠 때마다 MAX는 α를 올리고 MIN은 β를 낮출 수 있습니다.'
  ja: '{{ node }}では、子ノードを一つ調べるたびに、MAXはαを上げ、MINはβを下げることがあります。'
  fa: در {{ node }}، پس از هر فرزند، MAX ممکن است α را بالا ببرد و MIN ممکن است β را پایین بیاورد.
practice_hint_window_kept:
  en: Neither MAX nor MIN moves at {{ node }}, so its own α and β stay as they are.
  nb: Verken MAX eller MIN trekker i {{ node }}, så nodens egne α og β står uendret.
  ro: Nici MAX, nici MIN nu mută în {{ node }}, deci propriile α și β rămân neschimbate.
  ko: '{{ node }}에서는 MAX도 MIN도 두지 않으므로 이 노드의 α와 β는 그대로입니다.'
  ja: '{{ node }}ではMAXもMINも指さないので、このノードのαとβは変わりません。'
  fa: در {{ node }} نه MAX حرکت می‌کند و نه MIN، پس α و β خود آن تغییر نمی‌کند.
