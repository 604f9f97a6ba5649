# Words within a lesson: solutions, alerts and computed tables. The translations are model-written.
prose_solution:
  en: Solution
  nb: Løsning
  ro: Soluție
  ko: 풀이
  ja: 解答
  fa: پاسخ
prose_note:
  en: Note
  nb: Merk
  ro: Notă
  ko: 참고
  ja: 補足
  fa: یادداشت
prose_tip:
  en: Tip
  nb: Tips
  ro: Sfat
  ko: 도움말
  ja: ヒント
  fa: نکته
prose_important:
  en: Important
  nb: Viktig
  ro: Important
  ko: 중요
  ja: 重要
  fa: مهم
prose_warning:
  en: Warning
  nb: Advarsel
  ro: Avertisment
  ko: 경고
  ja: 警告
  fa: هشدار
prose_caution:
  en: Caution
  nb: Vær obs
  ro: Atenție
  ko: 주의
  ja: 注意
  fa: احتیاط
prose_example:
  en: Example
  nb: Eksempel
  ro: Exemplu
  ko: 예제
  ja: 例
  fa: مثال
prose_question:
  en: Question
  nb: Spørsmål
  ro: Întrebare
  ko: 질문
  ja: 質問
  fa: پرسش
prose_summary:
  en: Summary
  nb: Sammendrag
  ro: Rezumat
  ko: 요약
  ja: まとめ
  fa: خلاصه
prose_definition:
  en: Definition
  nb: Definisjon
  ro: Definiție
  ko: 정의
  ja: 定義
  fa: تعریف
prose_details:
  en: Details
  nb: Detaljer
  ro: Detalii
  ko: 자세히
  ja: 詳細
  fa: جزئیات
table_node:
  en: Node
  nb: Node
  ro: Nod
  ko: 노드
  ja: ノード
  fa: گره
table_move:
  en: Move
  nb: Trekk
  ro: Mutare
  ko: 수
  ja: 指し手
  fa: حرکت
table_leaves:
  en: Leaves
  nb: Sluttnoder
  ro: Frunze
  ko: 단말 노드
  ja: 葉
  fa: برگ‌ها
table_exact:
  en: Exact value
  nb: Nøyaktig verdi
  ro: Valoare exactă
  ko: 정확한 값
  ja: 正確な値
  fa: ارزش دقیق
table_returned:
  en: The search learns
  nb: Søket finner
  ro: Căutarea află
  ko: 탐색이 알아낸 것
  ja: 探索でわかること
  fa: یافتهٔ جست‌وجو
table_window:
  en: Window on entry
  nb: Vindu ved inngang
  ro: Fereastra la intrare
  ko: 들어갈 때의 탐색 창
  ja: 入るときの窓
  fa: پنجره هنگام ورود
table_pass:
  en: Pass
  nb: Runde
  ro: Trecere
  ko: 패스
  ja: パス
  fa: گذر
table_depth:
  en: Depth
  nb: Dybde
  ro: Adâncime
  ko: 깊이
  ja: 深さ
  fa: عمق
table_read:
  en: Leaves read
  nb: Leste sluttnoder
  ro: Frunze citite
  ko: 읽은 단말 노드
  ja: 読む葉
  fa: برگ‌های خوانده‌شده
table_first_read:
  en: New leaves read
  nb: Nye leste sluttnoder
  ro: Frunze noi citite
  ko: 새로 읽은 단말 노드
  ja: 新しく読む葉
  fa: برگ‌های تازه‌خوانده‌شده
table_best_move:
  en: Best move
  nb: Beste trekk
  ro: Cea mai bună mutare
  ko: 최선의 수
  ja: 最善手
  fa: بهترین حرکت
table_iteration:
  en: Iteration
  nb: Iterasjon
  ro: Iterație
  ko: 반복
  ja: 反復
  fa: تکرار
table_scores:
  en: Scores compared
  nb: Poeng som sammenlignes
  ro: Scoruri comparate
  ko: 비교한 점수
  ja: 比べるスコア
  fa: نمره‌های مقایسه‌شده
table_path:
  en: Path
  nb: Sti
  ro: Drum
  ko: 경로
  ja: 経路
  fa: مسیر
table_result:
  en: Result for MAX
  nb: Resultat for MAX
  ro: Rezultat pentru MAX
  ko: MAX 기준 결과
  ja: MAXから見た結果
  fa: نتیجه برای MAX
table_line:
  en: Line
  nb: Linje
  ro: Linie
  ko: 줄
  ja: ライン
  fa: خط
table_x_points:
  en: Points for X
  nb: Poeng til X
  ro: Puncte pentru X
  ko: X의 점수
  ja: Xの得点
  fa: امتیاز X
table_o_points:
  en: Points for O
  nb: Poeng til O
  ro: Puncte pentru O
  ko: O의 점수
  ja: Oの得点
  fa: امتیاز O
table_difference:
  en: Difference
  nb: Differanse
  ro: Diferență
  ko: 차이
  ja: 差
  fa: تفاضل
table_total:
  en: Total
  nb: Sum
  ro: Total
  ko: 합계
  ja: 合計
  fa: مجموع
