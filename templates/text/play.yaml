# The `play` block. A script fills in some of the values, so these texts use no filters.
# The translations are model-written.
play_board:
  en: Game board
  nb: Spillebrett
  ro: Tabla de joc
  ko: 게임판
  ja: 盤面
  fa: صفحهٔ بازی
play_seats:
  en: Who plays
  nb: Hvem spiller
  ro: Cine joacă
  ko: 대국 방식
  ja: 対戦のしかた
  fa: چه کسی بازی می‌کند
play_person_first:
  en: I start
  nb: Jeg begynner
  ro: Încep eu
  ko: 내가 먼저
  ja: 自分が先手
  fa: من شروع می‌کنم
play_computer_first:
  en: The computer starts
  nb: Datamaskinen begynner
  ro: Începe calculatorul
  ko: 컴퓨터가 먼저
  ja: コンピュータが先手
  fa: رایانه شروع می‌کند
play_two_people:
  en: Two people
  nb: To personer
  ro: Două persoane
  ko: 두 사람
  ja: 二人で対戦
  fa: دونفره
play_two_computers:
  en: Computer against computer
  nb: Datamaskin mot datamaskin
  ro: Calculator contra calculator
  ko: 컴퓨터끼리
  ja: コンピュータ同士
  fa: رایانه در برابر رایانه
play_show_values:
  en: Show each move’s value
  nb: Vis verdien til hvert trekk
  ro: Arată valoarea fiecărei mutări
  ko: 각 수의 값 보기
  ja: 各手の評価値を表示
  fa: نمایش ارزش هر حرکت
play_key:
  en: With best play after the move, {{ win }} is a win for {{ max }}, {{ loss }} a win for {{ min }} and {{ draw }} a draw. The best moves are outlined.
  nb: Med best mulig spill etter trekket er {{ win }} seier til {{ max }}, {{ loss }} seier til {{ min }} og {{ draw }} uavgjort. De beste trekkene er rammet inn.
  ro: Cu joc perfect după mutare, {{ win }} înseamnă că {{ max }} câștigă, {{ loss }} că {{ min }} câștigă, iar {{ draw }} remiză. Cele mai bune mutări au un chenar.
  ko: 그 수 뒤에 최선으로 두면 {{ win }}은 {{ max }}의 승리, {{ loss }}은 {{ min }}의 승리, {{ draw }}은 무승부입니다. 최선의 수에는 테두리가 있습니다.
  ja: その後を最善に進めたとき、{{ win }}は{{ max }}の勝ち、{{ loss }}は{{ min }}の勝ち、{{ draw }}は引き分けです。最善手には枠が付きます。
  fa: اگر پس از حرکت هر دو طرف بی‌نقص بازی کنند، {{ win }} یعنی برد {{ max }}، عدد {{ loss }} یعنی برد {{ min }} و {{ draw }} یعنی تساوی. دور بهترین حرکت‌ها خط کشیده شده است.
play_restart:
  en: New game
  nb: Nytt parti
  ro: Joc nou
  ko: 새 게임
  ja: 新しいゲーム
  fa: بازی تازه
play_undo:
  en: Take back
  nb: Angre trekk
  ro: Ia mutarea înapoi
  ko: 무르기
  ja: 一手戻す
  fa: پس گرفتن حرکت
play_pause:
  en: Pause the game
  nb: Sett spillet på pause
  ro: Pune jocul pe pauză
  ko: 게임 일시 정지
  ja: 一時停止
  fa: توقف بازی
play_resume:
  en: Play on
  nb: Spill videre
  ro: Continuă jocul
  ko: 계속 두기
  ja: 再開
  fa: ادامهٔ بازی
play_turn:
  en: '{{ player }} to move.'
  nb: '{{ player }} er i trekket.'
  ro: Mută {{ player }}.
  ko: '{{ player }}의 차례입니다.'
  ja: '{{ player }}の番です。'
  fa: نوبت {{ player }} است.
play_your_turn:
  en: Your move, as {{ player }}.
  nb: Din tur, som {{ player }}.
  ro: E rândul tău, cu {{ player }}.
  ko: 여러분({{ player }})의 차례입니다.
  ja: あなた（{{ player }}）の番です。
  fa: نوبت شماست ({{ player }}).
play_computer_turn:
  en: The computer moves, as {{ player }}.
  nb: Datamaskinen trekker, som {{ player }}.
  ro: Mută calculatorul, cu {{ player }}.
  ko: 컴퓨터({{ player }})의 차례입니다.
  ja: コンピュータ（{{ player }}）の番です。
  fa: نوبت رایانه است ({{ player }}).
play_played:
  en: '{{ player }} played: {{ move }}.'
  nb: '{{ player }} spilte: {{ move }}.'
  ro: '{{ player }} a mutat: {{ move }}.'
  ko: '{{ player }}의 수: {{ move }}.'
  ja: '{{ player }}の手：{{ move }}。'
  fa: 'حرکت {{ player }}: {{ move }}.'
play_wins:
  en: '{{ player }} wins.'
  nb: '{{ player }} vinner.'
  ro: '{{ player }} câștigă.'
  ko: '{{ player }}의 승리입니다.'
  ja: '{{ player }}の勝ちです。'
  fa: '{{ player }} می‌برد.'
play_draw:
  en: It’s a draw.
  nb: Det blir uavgjort.
  ro: Este remiză.
  ko: 무승부입니다.
  ja: 引き分けです。
  fa: بازی مساوی شد.
play_cell:
  en: row {{ row }}, column {{ column }}
  nb: rad {{ row }}, kolonne {{ column }}
  ro: rândul {{ row }}, coloana {{ column }}
  ko: '{{ row }}행 {{ column }}열'
  ja: '{{ row }}行{{ column }}列'
  fa: سطر {{ row }}، ستون {{ column }}
play_heap:
  en: Heap {{ heap }}
  nb: Haug {{ heap }}
  ro: Grămada {{ heap }}
  ko: 더미 {{ heap }}
  ja: 山{{ heap }}
  fa: کپهٔ {{ heap }}
play_take:
  en: take {{ n }} from heap {{ heap }}
  nb: ta {{ n }} fra haug {{ heap }}
  ro: ia {{ n }} din grămada {{ heap }}
  ko: 더미 {{ heap }}에서 {{ n }}개 가져가기
  ja: 山{{ heap }}から{{ n }}個取る
  fa: برداشتن {{ n }} از کپهٔ {{ heap }}
play_taken:
  en: taken
  nb: tatt
  ro: luată
  ko: 가져감
  ja: 取られた石
  fa: برداشته‌شده
play_rule_line:
  en: The first to get {{ n }} in a row wins.
  nb: Den første som får {{ n }} på rad, vinner.
  ro: Câștigă primul care face o linie de {{ n }}.
  ko: 먼저 {{ n }}개를 한 줄로 놓는 쪽이 이깁니다.
  ja: 先に{{ n }}個を一列に並べたほうが勝ちです。
  fa: هر که زودتر {{ n }} نشانه را در یک خط بچیند می‌برد.
play_rule_take_any:
  en: Take as many as you like from one heap.
  nb: Ta så mange du vil fra én haug.
  ro: Ia oricâte piese dintr-o singură grămadă.
  ko: 한 더미에서 원하는 만큼 가져갑니다.
  ja: 一つの山から好きなだけ取ります。
  fa: از یک کپه هر چند تا که می‌خواهید بردارید.
play_rule_take:
  en: Take {{ amounts }} from one heap.
  nb: Ta {{ amounts }} fra én haug.
  ro: Ia {{ amounts }} dintr-o singură grămadă.
  ko: 한 더미에서 {{ amounts }}개를 가져갑니다.
  ja: 一つの山から{{ amounts }}個取ります。
  fa: از یک کپه {{ amounts }} تا بردارید.
play_rule_last_wins:
  en: Whoever makes the last move wins.
  nb: Den som gjør det siste trekket, vinner.
  ro: Cine face ultima mutare câștigă.
  ko: 마지막 수를 두는 쪽이 이깁니다.
  ja: 最後に取ったほうが勝ちです。
  fa: هر که حرکت آخر را بکند می‌برد.
play_rule_last_loses:
  en: Whoever makes the last move loses.
  nb: Den som gjør det siste trekket, taper.
  ro: Cine face ultima mutare pierde.
  ko: 마지막 수를 두는 쪽이 집니다.
  ja: 最後に取ったほうが負けです。
  fa: هر که حرکت آخر را بکند می‌بازد.
play_rule_split:
  en: Split one heap into two of different sizes.
  nb: Del én haug i to av ulik størrelse.
  ro: Împarte o grămadă în două de mărimi diferite.
  ko: 더미 하나를 크기가 다른 두 더미로 나눕니다.
  ja: 一つの山を、大きさの違う二つの山に分けます。
  fa: یک کپه را به دو کپهٔ نابرابر تقسیم کنید.
play_rule_stuck_loses:
  en: Whoever can’t move loses.
  nb: Den som ikke kan trekke, taper.
  ro: Cine nu mai poate muta pierde.
  ko: 둘 수가 없는 쪽이 집니다.
  ja: 指せる手がなくなったほうが負けです。
  fa: هر که نتواند حرکت کند می‌بازد.
play_rule_pawns:
  en: X moves up and O moves down. A pawn steps straight ahead to an empty cell, or takes an opposing pawn one step diagonally ahead.
  nb: X går oppover og O nedover. En bonde går ett steg rett fram til et tomt felt, eller slår en av motstanderens bønder ett steg på skrå framover.
  ro: X merge în sus, iar O în jos. Un pion înaintează drept pe o căsuță liberă sau capturează un pion advers aflat la un pas în față, pe diagonală.
  ko: X는 위로, O는 아래로 움직입니다. 폰은 바로 앞의 빈칸으로 한 칸 가거나, 대각선 앞 한 칸에 있는 상대 폰을 잡습니다.
  ja: Xは上へ、Oは下へ進みます。ポーンは真っすぐ前の空きマスへ一つ進むか、斜め前にある相手のポーンを取ります。
  fa: مهره‌های X به بالا و مهره‌های O به پایین می‌روند. هر سرباز یک خانه مستقیم به خانهٔ خالی جلو می‌رود، یا سرباز حریف را در خانهٔ اریبِ جلو می‌زند.
play_rule_far_row:
  en: The first to reach the far row wins.
  nb: Den første som når raden på motsatt side, vinner.
  ro: Câștigă primul care ajunge pe rândul opus.
  ko: 맞은편 끝 줄에 먼저 닿는 쪽이 이깁니다.
  ja: 先に向こう端の行に着いたほうが勝ちです。
  fa: هر که زودتر به سطر آخرِ روبه‌رو برسد می‌برد.
play_rule_repeat:
  en: Coming back to an earlier position ends the game, with the value {{ value }}.
  nb: Kommer spillet tilbake til en tidligere stilling, slutter det med verdien {{ value }}.
  ro: Revenirea la o poziție anterioară încheie jocul, cu valoarea {{ value }}.
  ko: 앞서 나온 국면으로 되돌아오면 게임이 끝나며, 값은 {{ value }}입니다.
  ja: 前に現れた局面に戻るとゲームは終わり、値は{{ value }}になります。
  fa: بازگشت به وضعیتی پیشین بازی را با ارزش {{ value }} تمام می‌کند.
play_split:
  en: split {{ n }} off heap {{ heap }}
  nb: skill {{ n }} fra haug {{ heap }}
  ro: separă {{ n }} din grămada {{ heap }}
  ko: 더미 {{ heap }}에서 {{ n }}개 떼어 내기
  ja: 山{{ heap }}から{{ n }}個を分ける
  fa: جدا کردن {{ n }} از کپهٔ {{ heap }}
play_step:
  en: from {{ origin }} to {{ target }}
  nb: fra {{ origin }} til {{ target }}
  ro: de la {{ origin }} la {{ target }}
  ko: '{{ origin }}에서 {{ target }}로'
  ja: '{{ origin }}から{{ target }}へ'
  fa: از {{ origin }} به {{ target }}
play_ends:
  en: The game ends with the value {{ value }}.
  nb: Spillet ender med verdien {{ value }}.
  ro: Jocul se termină cu valoarea {{ value }}.
  ko: 게임이 끝납니다. 값은 {{ value }}입니다.
  ja: ゲームは値{{ value }}で終わります。
  fa: بازی با ارزش {{ value }} تمام می‌شود.
play_key_scores:
  en: Each number is how the game ends with best play after the move. {{ max }} wants it high and {{ min }} low. The best moves are outlined.
  nb: Hvert tall viser hvordan spillet ender med best mulig spill etter trekket. {{ max }} vil ha det høyt og {{ min }} lavt. De beste trekkene er rammet inn.
  ro: Fiecare număr arată cum se termină jocul cu joc perfect după mutare. {{ max }} îl vrea mare, iar {{ min }} mic. Cele mai bune mutări au un chenar.
  ko: 각 숫자는 그 수 뒤에 최선으로 두었을 때의 결과입니다. {{ max }}에게는 클수록, {{ min }}에게는 작을수록 좋습니다. 최선의 수에는 테두리가 있습니다.
  ja: 数は、その後を最善に進めたときの結果です。{{ max }}は大きく、{{ min }}は小さくしようとします。最善手には枠が付きます。
  fa: هر عدد نتیجهٔ بازی است اگر پس از حرکت هر دو طرف بی‌نقص بازی کنند. {{ max }} آن را بزرگ می‌خواهد و {{ min }} کوچک. دور بهترین حرکت‌ها خط کشیده شده است.
play_best_play:
  en: How does it end with best play?
  nb: Hvordan ender det med best mulig spill?
  ro: Cum se termină cu joc perfect?
  ko: 최선으로 두면 어떻게 끝날까요?
  ja: 最善を尽くすと、どうなるでしょうか。
  fa: اگر هر دو طرف بی‌نقص بازی کنند، بازی چگونه تمام می‌شود؟
