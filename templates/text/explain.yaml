# One sentence for each step of a search. The translations are model-written.
# A node whose name is a number, which could otherwise be taken for a value.
explain_numbered:
  en: node {{ name }}
  nb: node {{ name }}
  ro: nr. {{ name }}
  ko: 노드 {{ name }}
  ja: ノード{{ name }}
  fa: شمارهٔ {{ name }}
explain_start:
  en: The search starts at {{ node }}, where {{ player }} moves.
  nb: Søket starter i {{ node }}, der {{ player }} er i trekket.
  ro: Căutarea începe în {{ node }}, unde mută {{ player }}.
  ko: 탐색은 {{ player }}의 차례인 {{ node }}에서 시작합니다.
  ja: 探索は{{ player }}の手番である{{ node }}から始まります。
  fa: جست‌وجو از {{ node }} آغاز می‌شود. در آنجا نوبت {{ player }} است.
explain_enter:
  en: The search goes down to {{ node }}, where {{ player }} moves.
  nb: Søket går ned til {{ node }}, der {{ player }} er i trekket.
  ro: Căutarea coboară în {{ node }}, unde mută {{ player }}.
  ko: '{{ player }}의 차례인 {{ node | particle(form="으로") }} 내려갑니다.'
  ja: '{{ player }}の手番である{{ node }}へ降ります。'
  fa: جست‌وجو پایین می‌رود و به {{ node }} می‌رسد. در آنجا نوبت {{ player }} است.
explain_enter_chance:
  en: Chance decides at {{ node }}, so every child must be read.
  nb: I {{ node }} avgjør tilfeldighetene, så alle barna må leses.
  ro: În {{ node }} decide hazardul, deci trebuie citiți toți fiii.
  ko: '{{ node }}에서는 결과가 우연으로 정해지므로 모든 자식을 읽어야 합니다.'
  ja: '{{ node }}では進む先が偶然で決まるので、子ノードをすべて読む必要があります。'
  fa: در {{ node }} شانس تصمیم می‌گیرد، پس همهٔ فرزندان باید خوانده شوند.
explain_leaf:
  en: 'The leaf {{ node }} is read: it is worth {{ value }}.'
  nb: 'Sluttnoden {{ node }} leses: den er verdt {{ value }}.'
  ro: 'Se citește frunza {{ node }}: valorează {{ value }}.'
  ko: 단말 노드 {{ node | particle(form="을") }} 읽습니다. 값은 {{ value }}입니다.
  ja: 葉{{ node }}を読みます。値は{{ value }}です。
  fa: 'برگ {{ node }} خوانده می‌شود: ارزش آن {{ value }} است.'
explain_merged:
  en: '{{ node }} is the same position as {{ first }}, so it isn’t expanded again: it is worth {{ value }}.'
  nb: '{{ node }} er samme stilling som {{ first }} og utvides ikke på nytt: den er verdt {{ value }}.'
  ro: '{{ node }} este aceeași poziție ca {{ first }}, deci nu se extinde din nou: valorează {{ value }}.'
  ko: '{{ node }}의 국면은 {{ first }}의 국면과 같으므로 다시 전개하지 않습니다. 값은 {{ value }}입니다.'
  ja: '{{ node }}は{{ first }}と同じ局面なので、もう展開しません。値は{{ value }}です。'
  fa: '{{ node }} همان وضعیت {{ first }} است، پس دوباره گسترش نمی‌یابد: ارزش آن {{ value }} است.'
explain_repeated:
  en: '{{ node }} comes back to the position at {{ first }}, so the game ends: it is worth {{ value }}.'
  nb: '{{ node }} kommer tilbake til stillingen i {{ first }}, så spillet er slutt: den er verdt {{ value }}.'
  ro: '{{ node }} revine la poziția din {{ first }}, deci jocul se termină: valorează {{ value }}.'
  ko: '{{ node }}에서 {{ first }}의 국면으로 되돌아오므로 게임이 끝납니다. 값은 {{ value }}입니다.'
  ja: '{{ node }}で{{ first }}の局面に戻るので、ゲームは終わります。値は{{ value }}です。'
  fa: '{{ node }} به وضعیت {{ first }} برمی‌گردد، پس بازی تمام می‌شود: ارزش آن {{ value }} است.'
explain_max_gains:
  en: MAX can move to {{ child }}, so {{ node }} is worth at least {{ value }}.
  nb: MAX kan gå til {{ child }}, så {{ node }} er verdt minst {{ value }}.
  ro: MAX poate muta în {{ child }}, deci nodul {{ node }} valorează cel puțin {{ value }}.
  ko: MAX가 {{ child | particle(form="으로") }} 갈 수 있으므로 {{ node }}의 값은 {{ value }} 이상입니다.
  ja: MAXは{{ child }}へ進めるので、{{ node }}の値は{{ value }}以上です。
  fa: MAX می‌تواند به {{ child }} برود، پس ارزش {{ node }} دست‌کم {{ value }} است.
explain_min_gains:
  en: MIN can move to {{ child }}, so {{ node }} is worth at most {{ value }}.
  nb: MIN kan gå til {{ child }}, så {{ node }} er verdt høyst {{ value }}.
  ro: MIN poate muta în {{ child }}, deci nodul {{ node }} valorează cel mult {{ value }}.
  ko: MIN이 {{ child | particle(form="으로") }} 갈 수 있으므로 {{ node }}의 값은 {{ value }} 이하입니다.
  ja: MINは{{ child }}へ進めるので、{{ node }}の値は{{ value }}以下です。
  fa: MIN می‌تواند به {{ child }} برود، پس ارزش {{ node }} حداکثر {{ value }} است.
explain_no_gain:
  en: '{{ child }} gives {{ player }} nothing better than the {{ value }} that it already has.'
  nb: '{{ child }} gir ikke {{ player }} noe bedre enn {{ value }}, som allerede er sikret.'
  ro: '{{ child }} nu îi oferă lui {{ player }} nimic mai bun decât {{ value }}, scor pe care îl are deja.'
  ko: '{{ child | particle(form="은") }} {{ player | particle }} 이미 확보한 {{ value }}보다 나을 것이 없습니다.'
  ja: '{{ child }}へ進んでも、{{ player }}はすでに確保している{{ value }}より良い結果を得られません。'
  fa: '{{ player }} از پیش امتیاز {{ value }} را دارد و {{ child }} نتیجهٔ بهتری به او نمی‌دهد.'
explain_share:
  en: '{{ child }} has probability {{ p }}, and its share brings the sum at {{ node }} to {{ value }}.'
  nb: '{{ child }} har sannsynlighet {{ p }}, og med dette bidraget blir summen i {{ node }} lik {{ value }}.'
  ro: '{{ child }} are probabilitatea {{ p }}, iar contribuția sa aduce suma din {{ node }} la {{ value }}.'
  ko: '{{ child }}의 확률은 {{ p }}이고, 그 몫을 더하면 {{ node }}의 합은 {{ value }}입니다.'
  ja: '{{ child }}の確率は{{ p }}で、その分を加えると{{ node }}の和は{{ value }}になります。'
  fa: احتمال {{ child }} برابر {{ p }} است و با سهم آن، مجموع در {{ node }} به {{ value }} می‌رسد.
explain_share_upper:
  en: '{{ child }} has probability {{ p }}, and its share brings the sum at {{ node }} to at most {{ value }}.'
  nb: '{{ child }} har sannsynlighet {{ p }}, og andelen gjør summen i {{ node }} til høyst {{ value }}.'
  ro: Nodul {{ child }} are probabilitatea {{ p }}, iar cu partea lui suma din {{ node }} ajunge la cel mult {{ value }}.
  ko: '{{ child }}의 확률은 {{ p }}이고, 그 몫을 더하면 {{ node }}의 합은 {{ value }} 이하가 됩니다.'
  ja: '{{ child }}の確率は{{ p }}で、その分を足すと{{ node }}の和は{{ value }}以下になります。'
  fa: احتمال {{ child }} برابر {{ p }} است و با سهم آن، جمع در {{ node }} حداکثر {{ value }} می‌شود.
explain_share_lower:
  en: '{{ child }} has probability {{ p }}, and its share brings the sum at {{ node }} to at least {{ value }}.'
  nb: '{{ child }} har sannsynlighet {{ p }}, og andelen gjør summen i {{ node }} til minst {{ value }}.'
  ro: Nodul {{ child }} are probabilitatea {{ p }}, iar cu partea lui suma din {{ node }} ajunge la cel puțin {{ value }}.
  ko: '{{ child }}의 확률은 {{ p }}이고, 그 몫을 더하면 {{ node }}의 합은 {{ value }} 이상이 됩니다.'
  ja: '{{ child }}の確率は{{ p }}で、その分を足すと{{ node }}の和は{{ value }}以上になります。'
  fa: احتمال {{ child }} برابر {{ p }} است و با سهم آن، جمع در {{ node }} دست‌کم {{ value }} می‌شود.
explain_alpha_cut:
  en: '{{ node }} is at most {{ value }}, and MAX already has {{ held }} at {{ source }}, so {{ skipped }} can’t matter.'
  nb: Verdien til {{ node }} er høyst {{ value }}, og MAX har allerede {{ held }} i {{ source }}, så {{ skipped }} kan ikke ha noe å si.
  ro: Nodul {{ node }} valorează cel mult {{ value }}, iar MAX are deja {{ held }} în {{ source }}, deci {{ skipped }} nu mai {{ skipped | plural(one="poate", other="pot") }} conta.
  ko: '{{ node | particle(form="은") }} {{ value }} 이하이고 MAX는 {{ source }}에서 이미 {{ held | particle(form="을") }} 확보했으므로, {{ skipped | particle(form="은") }} 결과를 바꿀 수 없습니다.'
  ja: '{{ node }}は{{ value }}以下で、MAXは{{ source }}ですでに{{ held }}を確保しているので、{{ skipped }}は結果に影響しません。'
  fa: ارزش {{ node }} حداکثر {{ value }} است و MAX در {{ source }} از پیش امتیاز {{ held }} را دارد، پس {{ skipped }} اثری بر نتیجه {{ skipped | plural(one="ندارد", other="ندارند") }}.
explain_beta_cut:
  en: '{{ node }} is at least {{ value }}, and MIN already has {{ held }} at {{ source }}, so {{ skipped }} can’t matter.'
  nb: Verdien til {{ node }} er minst {{ value }}, og MIN har allerede {{ held }} i {{ source }}, så {{ skipped }} kan ikke ha noe å si.
  ro: Nodul {{ node }} valorează cel puțin {{ value }}, iar MIN are deja {{ held }} în {{ source }}, deci {{ skipped }} nu mai {{ skipped | plural(one="poate", other="pot") }} conta.
  ko: '{{ node | particle(form="은") }} {{ value }} 이상이고 MIN은 {{ source }}에서 이미 {{ held | particle(form="을") }} 확보했으므로, {{ skipped | particle(form="은") }} 결과를 바꿀 수 없습니다.'
  ja: '{{ node }}は{{ value }}以上で、MINは{{ source }}ですでに{{ held }}を確保しているので、{{ skipped }}は結果に影響しません。'
  fa: ارزش {{ node }} دست‌کم {{ value }} است و MIN در {{ source }} از پیش امتیاز {{ held }} را دارد، پس {{ skipped }} اثری بر نتیجه {{ skipped | plural(one="ندارد", other="ندارند") }}.
explain_final_cut:
  en: '{{ player }} can’t do better than {{ value }} at {{ node }}, so {{ skipped }} can’t matter.'
  nb: '{{ player }} kan ikke få noe bedre enn {{ value }} i {{ node }}, så {{ skipped }} kan ikke ha noe å si.'
  ro: '{{ player }} nu poate obține în {{ node }} ceva mai bun decât {{ value }}, deci {{ skipped }} nu mai {{ skipped | plural(one="poate", other="pot") }} conta.'
  ko: '{{ player | particle(form="은") }} {{ node }}에서 {{ value }}보다 나은 값을 얻을 수 없으므로, {{ skipped | particle(form="은") }} 결과를 바꿀 수 없습니다.'
  ja: '{{ player }}は{{ node }}で{{ value }}より良い値を得られないので、{{ skipped }}は結果に影響しません。'
  fa: '{{ player }} در {{ node }} نمی‌تواند به امتیازی بهتر از {{ value }} برسد، پس {{ skipped }} اثری بر نتیجه {{ skipped | plural(one="ندارد", other="ندارند") }}.'
explain_exact:
  en: '{{ node }} is done: it is worth exactly {{ value }}.'
  nb: 'Søket i {{ node }} er ferdig: verdien er nøyaktig {{ value }}.'
  ro: 'Nodul {{ node }} este rezolvat: valorează exact {{ value }}.'
  ko: '{{ node }}의 탐색이 끝났습니다. 값은 정확히 {{ value }}입니다.'
  ja: '{{ node }}の探索が終わりました。値はちょうど{{ value }}です。'
  fa: 'بررسی {{ node }} تمام شد: ارزش آن دقیقاً {{ value }} است.'
explain_upper:
  en: '{{ node }} returns {{ value }}, which is only a bound: it is worth that or less.'
  nb: 'Søket i {{ node }} returnerer {{ value }}, som bare er en grense: verdien er dette eller mindre.'
  ro: 'Nodul {{ node }} întoarce {{ value }}, care este doar o margine: valorează atât sau mai puțin.'
  ko: '{{ node | particle(form="은") }} {{ value | particle(form="을") }} 반환하지만 이는 상한일 뿐이며, 실제 값은 그 이하입니다.'
  ja: '{{ node }}は{{ value }}を返しますが、これは上界にすぎず、本当の値はそれ以下です。'
  fa: '{{ node }} مقدار {{ value }} را برمی‌گرداند که تنها یک کران است: ارزش آن همین مقدار یا کمتر است.'
explain_lower:
  en: '{{ node }} returns {{ value }}, which is only a bound: it is worth that or more.'
  nb: 'Søket i {{ node }} returnerer {{ value }}, som bare er en grense: verdien er dette eller mer.'
  ro: 'Nodul {{ node }} întoarce {{ value }}, care este doar o margine: valorează atât sau mai mult.'
  ko: '{{ node | particle(form="은") }} {{ value | particle(form="을") }} 반환하지만 이는 하한일 뿐이며, 실제 값은 그 이상입니다.'
  ja: '{{ node }}は{{ value }}を返しますが、これは下界にすぎず、本当の値はそれ以上です。'
  fa: '{{ node }} مقدار {{ value }} را برمی‌گرداند که تنها یک کران است: ارزش آن همین مقدار یا بیشتر است.'
explain_end:
  en: 'The search is over: {{ node }} is worth {{ value }}, and the best move leads to {{ child }}.'
  nb: 'Søket er ferdig: {{ node }} er verdt {{ value }}, og det beste trekket går til {{ child }}.'
  ro: 'Căutarea s-a încheiat: nodul {{ node }} valorează {{ value }}, iar cea mai bună mutare duce în {{ child }}.'
  ko: 탐색이 끝났습니다. {{ node }}의 값은 {{ value }}이고, 최선의 수는 {{ child }}입니다.
  ja: 探索終了です。{{ node }}の値は{{ value }}で、最善手は{{ child }}です。
  fa: 'جست‌وجو به پایان رسید: ارزش {{ node }} برابر {{ value }} است و بهترین حرکت به {{ child }} می‌رسد.'
explain_enter_range:
  en: Chance decides at {{ node }}. Until a child is read, it could be worth anything from {{ low }} to {{ high }}.
  nb: I {{ node }} avgjør tilfeldighetene. Før et barn er lest, kan det være verdt alt fra {{ low }} til {{ high }}.
  ro: În {{ node }} decide hazardul. Până este citit, un fiu poate valora oricât între {{ low }} și {{ high }}.
  ko: '{{ node }}에서는 결과가 우연으로 정해집니다. 아직 읽지 않은 자식의 값은 {{ low }} 이상 {{ high }} 이하입니다.'
  ja: '{{ node }}では進む先が偶然で決まります。まだ読んでいない子ノードの値は、{{ low }}以上{{ high }}以下です。'
  fa: در {{ node }} شانس تصمیم می‌گیرد. ارزش فرزندی که هنوز خوانده نشده می‌تواند هر عددی از {{ low }} تا {{ high }} باشد.
explain_enter_fixed:
  en: '{{ node }} follows a fixed rule, and reads every child.'
  nb: '{{ node }} følger en fast regel og leser alle barna.'
  ro: Nodul {{ node }} urmează o regulă fixă și își citește toți fiii.
  ko: '{{ node | particle(form="은") }} 정해진 규칙을 따르며 모든 자식을 읽습니다.'
  ja: '{{ node }}は決まった規則に従い、子ノードをすべて読みます。'
  fa: گره {{ node }} از قاعده‌ای ثابت پیروی می‌کند و همهٔ فرزندانش را می‌خواند.
explain_noted:
  en: '{{ node }} notes the value of {{ child }}.'
  nb: '{{ node }} noterer verdien til {{ child }}.'
  ro: Nodul {{ node }} reține valoarea lui {{ child }}.
  ko: '{{ node | particle(form="이") }} {{ child }}의 값을 기록합니다.'
  ja: '{{ node }}は{{ child }}の値を控えます。'
  fa: گره {{ node }} ارزش {{ child }} را یادداشت می‌کند.
explain_median:
  en: '{{ node }} takes the middle one of its children’s values, which is {{ value }}.'
  nb: '{{ node }} tar den midterste av barnas verdier, som er {{ value }}.'
  ro: Nodul {{ node }} ia valoarea din mijloc a fiilor săi, adică {{ value }}.
  ko: '{{ node | particle(form="은") }} 자식들의 값 중 가운데 값인 {{ value | particle(form="을") }} 취합니다.'
  ja: '{{ node }}は子ノードの値の中央値である{{ value }}を取ります。'
  fa: گره {{ node }} میانهٔ ارزش فرزندانش را برمی‌دارد که {{ value }} است.
explain_first:
  en: '{{ node }} always takes its first child, so it is worth {{ value }}.'
  nb: '{{ node }} velger alltid det første barnet, og er derfor verdt {{ value }}.'
  ro: Nodul {{ node }} alege mereu primul fiu, deci valorează {{ value }}.
  ko: '{{ node | particle(form="은") }} 항상 첫 번째 자식을 택하므로 값은 {{ value }}입니다.'
  ja: '{{ node }}は常に最初の子ノードを選ぶので、値は{{ value }}です。'
  fa: گره {{ node }} همیشه نخستین فرزندش را برمی‌گزیند، پس ارزش آن {{ value }} است.
explain_last:
  en: '{{ node }} always takes its last child, so it is worth {{ value }}.'
  nb: '{{ node }} velger alltid det siste barnet, og er derfor verdt {{ value }}.'
  ro: Nodul {{ node }} alege mereu ultimul fiu, deci valorează {{ value }}.
  ko: '{{ node | particle(form="은") }} 항상 마지막 자식을 택하므로 값은 {{ value }}입니다.'
  ja: '{{ node }}は常に最後の子ノードを選ぶので、値は{{ value }}です。'
  fa: گره {{ node }} همیشه آخرین فرزندش را برمی‌گزیند، پس ارزش آن {{ value }} است.
explain_nothing_new:
  en: '{{ child }} proves nothing better for {{ player }} at {{ node }}.'
  nb: '{{ child }} viser ikke at {{ player }} kan få noe bedre i {{ node }}.'
  ro: Nodul {{ child }} nu dovedește că {{ player }} poate obține ceva mai bun în {{ node }}.
  ko: '{{ child | particle(form="은") }} {{ player | particle(form="이") }} {{ node }}에서 더 나은 값을 얻는다는 것을 보여 주지 않습니다.'
  ja: '{{ child }}からは、{{ player }}が{{ node }}でより良い値を得られるとは言えません。'
  fa: از {{ child }} برنمی‌آید که {{ player }} در {{ node }} چیز بهتری به دست آورد.
explain_alpha_limit:
  en: '{{ node }} is at most {{ value }}, and α is {{ held }} there, so {{ skipped }} can’t matter.'
  nb: Verdien til {{ node }} er høyst {{ value }}, og α er {{ held }} der, så {{ skipped }} kan ikke ha noe å si.
  ro: Nodul {{ node }} valorează cel mult {{ value }}, iar acolo α este {{ held }}, deci {{ skipped }} nu mai {{ skipped | plural(one="poate", other="pot") }} conta.
  ko: '{{ node | particle(form="은") }} {{ value }} 이하이고 그곳의 α는 {{ held }}이므로, {{ skipped | particle(form="은") }} 결과를 바꿀 수 없습니다.'
  ja: '{{ node }}は{{ value }}以下で、そこでのαは{{ held }}なので、{{ skipped }}は結果に影響しません。'
  fa: ارزش {{ node }} حداکثر {{ value }} است و α در آنجا {{ held }} است، پس {{ skipped }} اثری بر نتیجه {{ skipped | plural(one="ندارد", other="ندارند") }}.
explain_beta_limit:
  en: '{{ node }} is at least {{ value }}, and β is {{ held }} there, so {{ skipped }} can’t matter.'
  nb: Verdien til {{ node }} er minst {{ value }}, og β er {{ held }} der, så {{ skipped }} kan ikke ha noe å si.
  ro: Nodul {{ node }} valorează cel puțin {{ value }}, iar acolo β este {{ held }}, deci {{ skipped }} nu mai {{ skipped | plural(one="poate", other="pot") }} conta.
  ko: '{{ node | particle(form="은") }} {{ value }} 이상이고 그곳의 β는 {{ held }}이므로, {{ skipped | particle(form="은") }} 결과를 바꿀 수 없습니다.'
  ja: '{{ node }}は{{ value }}以上で、そこでのβは{{ held }}なので、{{ skipped }}は結果に影響しません。'
  fa: ارزش {{ node }} دست‌کم {{ value }} است و β در آنجا {{ held }} است، پس {{ skipped }} اثری بر نتیجه {{ skipped | plural(one="ندارد", other="ندارند") }}.
explain_player_gains:
  en: '{{ player }} can move to {{ child }}, and so gets at least {{ value }} at {{ node }}.'
  nb: '{{ player }} kan gå til {{ child }}, og får dermed minst {{ value }} i {{ node }}.'
  ro: Jucătorul {{ player }} poate muta în {{ child }}, deci obține cel puțin {{ value }} în {{ node }}.
  ko: '{{ player | particle(form="이") }} {{ child | particle(form="으로") }} 갈 수 있으므로 {{ node }}에서 {{ value }} 이상을 얻습니다.'
  ja: '{{ player }}は{{ child }}へ進めるので、{{ node }}で{{ value }}以上を得ます。'
  fa: بازیکن {{ player }} می‌تواند به {{ child }} برود، پس در {{ node }} دست‌کم {{ value }} می‌گیرد.
explain_shallow_cut:
  en: '{{ player }} gets at least {{ value }} at {{ node }}, which leaves {{ other }} at most {{ left }}. {{ other }} already has {{ held }} at {{ source }}, so {{ skipped }} can’t matter.'
  nb: '{{ player }} får minst {{ value }} i {{ node }}, og da blir det høyst {{ left }} igjen til {{ other }}. {{ other }} har allerede {{ held }} i {{ source }}, så {{ skipped }} kan ikke ha noe å si.'
  ro: Jucătorul {{ player }} obține cel puțin {{ value }} în {{ node }}, deci pentru {{ other }} rămâne cel mult {{ left }}. {{ other }} are deja {{ held }} în {{ source }}, deci {{ skipped }} nu mai {{ skipped | plural(one="poate", other="pot") }} conta.
  ko: '{{ player | particle(form="이") }} {{ node }}에서 {{ value }} 이상을 얻으므로 {{ other }}의 몫은 {{ left }} 이하입니다. {{ other | particle(form="은") }} {{ source }}에서 이미 {{ held | particle(form="을") }} 확보했으므로, {{ skipped | particle(form="은") }} 결과를 바꿀 수 없습니다.'
  ja: '{{ player }}は{{ node }}で{{ value }}以上を得るので、{{ other }}の取り分は{{ left }}以下です。{{ other }}は{{ source }}ですでに{{ held }}を確保しているので、{{ skipped }}は結果に影響しません。'
  fa: بازیکن {{ player }} در {{ node }} دست‌کم {{ value }} می‌گیرد، پس برای {{ other }} حداکثر {{ left }} می‌ماند. {{ other }} در {{ source }} از پیش سود {{ held }} را دارد، پس {{ skipped }} اثری بر نتیجه {{ skipped | plural(one="ندارد", other="ندارند") }}.
explain_payoff_bound:
  en: '{{ node }} is left with only bounds on its payoffs: {{ player }} gets {{ value }} or more there.'
  nb: 'Søket forlater {{ node }} med bare grenser for gevinstene: {{ player }} får {{ value }} eller mer der.'
  ro: 'Despre câștigurile din {{ node }} se cunosc doar margini: acolo {{ player }} obține cel puțin {{ value }}.'
  ko: '{{ node }}의 보수는 경계만 알 수 있습니다. {{ player | particle(form="은") }} 그곳에서 {{ value }} 이상을 얻습니다.'
  ja: '{{ node }}の利得は上界と下界しか分かりません。{{ player }}はそこで{{ value }}以上を得ます。'
  fa: 'از سودهای {{ node }} تنها کران‌ها معلوم است: بازیکن {{ player }} در آنجا {{ value }} یا بیشتر می‌گیرد.'
explain_pass:
  en: Pass {{ n }} starts afresh, and searches to depth {{ n }}.
  nb: Runde {{ n }} starter på nytt og søker til dybde {{ n }}.
  ro: Trecerea {{ n }} o ia de la capăt și caută până la adâncimea {{ n }}.
  ko: '{{ n }}번째 패스는 처음부터 깊이 {{ n }}까지 탐색합니다.'
  ja: '{{ n }}回目のパスは、根から新たに始めて、深さ{{ n }}まで探索します。'
  fa: گذر {{ n }} از نو آغاز می‌شود و تا عمق {{ n }} جست‌وجو می‌کند.
explain_estimate:
  en: This pass stops at {{ node }}, and takes its estimate of {{ value }}.
  nb: Denne runden stopper i {{ node }} og bruker anslaget {{ value }}.
  ro: Această trecere se oprește în {{ node }} și îi folosește estimarea, {{ value }}.
  ko: 이번 패스는 {{ node }}에서 멈추고 추정값 {{ value | particle(form="을") }} 사용합니다.
  ja: このパスは{{ node }}で止まり、見積もりの{{ value }}を使います。
  fa: این گذر در {{ node }} می‌ایستد و برآورد آن، یعنی {{ value }}، را به کار می‌برد.
explain_at_depth:
  en: '{{ node }} is done: as deep as this pass looks, it is worth {{ value }}.'
  nb: 'Søket i {{ node }} er ferdig: så dypt som denne runden ser, er verdien {{ value }}.'
  ro: 'Nodul {{ node }} este rezolvat: la adâncimea acestei treceri valorează {{ value }}.'
  ko: '{{ node }}의 탐색이 끝났습니다. 이번 패스의 깊이에서 값은 {{ value }}입니다.'
  ja: '{{ node }}の探索が終わりました。このパスの深さでは、値は{{ value }}です。'
  fa: 'بررسی {{ node }} تمام شد: تا عمقی که این گذر می‌بیند، ارزش آن {{ value }} است.'
explain_test:
  en: Pass {{ n }} asks whether {{ node }} is worth at least {{ value }}.
  nb: Runde {{ n }} spør om {{ node }} er verdt minst {{ value }}.
  ro: Trecerea {{ n }} întreabă dacă nodul {{ node }} valorează cel puțin {{ value }}.
  ko: '{{ n }}번째 패스는 {{ node }}의 값이 {{ value }} 이상인지 묻습니다.'
  ja: '{{ n }}回目のパスは、{{ node }}の値が{{ value }}以上かどうかを調べます。'
  fa: گذر {{ n }} می‌پرسد که آیا ارزش {{ node }} دست‌کم {{ value }} است.
explain_recall:
  en: It is already known that {{ fact }}, and that is enough for this pass.
  nb: Det er allerede kjent at {{ fact }}, og det er nok for denne runden.
  ro: Se știe deja că {{ fact }}, ceea ce este de ajuns pentru această trecere.
  ko: '{{ fact }}임을 이미 알고 있으며, 이번 패스에는 그것으로 충분합니다.'
  ja: '{{ fact }}はすでに分かっていて、このパスにはそれで十分です。'
  fa: از پیش می‌دانیم که {{ fact }}، و همین برای این گذر بس است.
explain_alpha_test:
  en: '{{ node }} is at most {{ value }}, which is below {{ held }}, so this pass doesn’t need {{ skipped }}.'
  nb: Verdien til {{ node }} er høyst {{ value }}, som er under {{ held }}, så denne runden trenger ikke {{ skipped }}.
  ro: Nodul {{ node }} valorează cel mult {{ value }}, adică sub {{ held }}, deci această trecere nu are nevoie de {{ skipped }}.
  ko: '{{ node | particle(form="은") }} {{ value }} 이하로 {{ held }}보다 작으므로, 이번 패스에는 {{ skipped | particle(form="이") }} 필요 없습니다.'
  ja: '{{ node }}は{{ value }}以下で{{ held }}に届かないので、このパスに{{ skipped }}は要りません。'
  fa: ارزش {{ node }} حداکثر {{ value }} و کمتر از {{ held }} است، پس این گذر به {{ skipped }} نیازی ندارد.
explain_beta_test:
  en: '{{ node }} is at least {{ value }}, which reaches {{ held }}, so this pass doesn’t need {{ skipped }}.'
  nb: Verdien til {{ node }} er minst {{ value }}, som når opp til {{ held }}, så denne runden trenger ikke {{ skipped }}.
  ro: Nodul {{ node }} valorează cel puțin {{ value }}, adică ajunge la {{ held }}, deci această trecere nu are nevoie de {{ skipped }}.
  ko: '{{ node | particle(form="은") }} {{ value }} 이상으로 {{ held }}에 도달하므로, 이번 패스에는 {{ skipped | particle(form="이") }} 필요 없습니다.'
  ja: '{{ node }}は{{ value }}以上で{{ held }}に届くので、このパスに{{ skipped }}は要りません。'
  fa: ارزش {{ node }} دست‌کم {{ value }} است و به {{ held }} می‌رسد، پس این گذر به {{ skipped }} نیازی ندارد.
explain_pass_read:
  en: Pass {{ n }} reads {{ leaves }}, and finds {{ fact }}.
  nb: Runde {{ n }} leser {{ leaves }} og finner at {{ fact }}.
  ro: Trecerea {{ n }} citește {{ leaves }} și află că {{ fact }}.
  ko: '{{ n }}번째 패스는 {{ leaves | particle(form="을") }} 읽고 {{ fact }}임을 알아냅니다.'
  ja: '{{ n }}回目のパスでは{{ leaves }}を読み、{{ fact }}と分かります。'
  fa: در گذر {{ n }}، جست‌وجو {{ leaves }} را می‌خواند و درمی‌یابد که {{ fact }}.
explain_pass_unread:
  en: Pass {{ n }} reads no new leaf, and finds {{ fact }}.
  nb: Runde {{ n }} leser ingen nye sluttnoder og finner at {{ fact }}.
  ro: Trecerea {{ n }} nu citește nicio frunză nouă și află că {{ fact }}.
  ko: '{{ n }}번째 패스는 새 단말 노드를 읽지 않고 {{ fact }}임을 알아냅니다.'
  ja: '{{ n }}回目のパスでは、新しい葉を読まずに{{ fact }}と分かります。'
  fa: گذر {{ n }} برگ تازه‌ای نمی‌خواند و درمی‌یابد که {{ fact }}.
explain_iteration:
  en: Iteration {{ n }}. {{ step }}
  nb: Iterasjon {{ n }}. {{ step }}
  ro: Iterația {{ n }}. {{ step }}
  ko: '{{ n }}번째 반복. {{ step }}'
  ja: '{{ n }}回目の反復。{{ step }}'
  fa: تکرار {{ n }}. {{ step }}
explain_select:
  en: At {{ node }} the scores are {{ scores }}, so {{ child }} is selected.
  nb: I {{ node }} er poengene {{ scores }}, så {{ child }} velges.
  ro: În {{ node }} scorurile sunt {{ scores }}, deci se alege {{ child }}.
  ko: '{{ node }}에서 점수는 {{ scores }}이므로 {{ child | particle(form="을") }} 선택합니다.'
  ja: '{{ node }}でのスコアは{{ scores }}なので、{{ child }}を選びます。'
  fa: در {{ node }} نمره‌ها {{ scores }} است، پس {{ child }} انتخاب می‌شود.
explain_select_closely:
  en: At {{ node }} the scores round to {{ scores }}. Before rounding {{ child }} has the highest, so it is selected.
  nb: I {{ node }} avrundes poengene til {{ scores }}. Før avrunding har {{ child }} høyest, og velges derfor.
  ro: În {{ node }} scorurile rotunjite sunt {{ scores }}. Înainte de rotunjire {{ child }} îl are pe cel mai mare, deci este ales.
  ko: '{{ node }}에서 반올림한 점수는 {{ scores }}입니다. 반올림하기 전에는 {{ child }}의 점수가 가장 높으므로 이를 선택합니다.'
  ja: '{{ node }}でのスコアは丸めると{{ scores }}です。丸める前は{{ child }}が最大なので、これを選びます。'
  fa: در {{ node }} نمره‌های گردشده {{ scores }} است. پیش از گرد کردن، نمرهٔ {{ child }} از همه بیشتر است، پس همان انتخاب می‌شود.
explain_expand:
  en: '{{ node }} is the next child of {{ parent }} to be tried, and joins the search tree.'
  nb: '{{ node }} er det neste barnet til {{ parent }} som skal prøves, og legges til i søketreet.'
  ro: Nodul {{ node }} este următorul fiu neîncercat al nodului {{ parent }} și intră în arborele de căutare.
  ko: '{{ parent }}의 자식 중 아직 시도하지 않은 {{ node | particle(form="을") }} 탐색 트리에 추가합니다.'
  ja: '{{ parent }}のまだ試していない子ノード{{ node }}を探索木に加えます。'
  fa: گره {{ node }} فرزند آزموده‌نشدهٔ بعدیِ {{ parent }} است و به درخت جست‌وجو افزوده می‌شود.
explain_rollout:
  en: The rollout from {{ node }} has the result {{ value }} for MAX.
  nb: Utspillingen fra {{ node }} gir MAX {{ value }}.
  ro: Simularea din {{ node }} îi dă lui MAX rezultatul {{ value }}.
  ko: '{{ node }}에서 시작한 롤아웃의 결과는 MAX 기준으로 {{ value }}입니다.'
  ja: '{{ node }}からのプレイアウトの結果は、MAXから見て{{ value }}です。'
  fa: نتیجهٔ شبیه‌سازی از {{ node }} برای MAX برابر {{ value }} است.
explain_rollout_to:
  en: The rollout from {{ node }} ends at {{ leaf }}, with the result {{ value }} for MAX.
  nb: Utspillingen fra {{ node }} ender i {{ leaf }} og gir MAX {{ value }}.
  ro: Simularea din {{ node }} se termină în {{ leaf }} și îi dă lui MAX rezultatul {{ value }}.
  ko: '{{ node }}에서 시작한 롤아웃은 {{ leaf }}에서 끝나며, 결과는 MAX 기준으로 {{ value }}입니다.'
  ja: '{{ node }}からのプレイアウトは{{ leaf }}で終わり、結果はMAXから見て{{ value }}です。'
  fa: شبیه‌سازی از {{ node }} به {{ leaf }} می‌رسد و نتیجه‌اش برای MAX برابر {{ value }} است.
explain_back_up:
  en: Backing it up gives {{ stats }}.
  nb: Når resultatet føres oppover, får vi {{ stats }}.
  ro: După propagarea rezultatului avem {{ stats }}.
  ko: 결과를 역전파하면 {{ stats }}입니다.
  ja: 結果を逆伝播すると、{{ stats }}になります。
  fa: با پس‌انتشار نتیجه به {{ stats }} می‌رسیم.
