# One sentence for each step of a search. The translations are model-written.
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
