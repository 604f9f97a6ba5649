use crate::base::diagnostic::{Diagnostics, Outcome, Place, SourceFile};
use crate::base::source::YamlFile;
use crate::publish::exercise::roster::{self, Source, Student};
use crate::publish::spreadsheet::testing::{xlsx, xlsx_row};

/// Returns each student as `id|name|language`, and the notices. `setting` is the value of `roster`.
fn read_as(setting: &str, bytes: &[u8]) -> Outcome<(Vec<String>, String)> {
    let source = Source::read(YamlFile::parse(&SourceFile::new("exam.yaml", setting))?.root())?;
    let (languages, mut notices) = (["en".to_owned(), "nb".to_owned()], Diagnostics::default());
    let students = roster::read(&source, "students.csv", bytes, &languages, &mut notices)?;
    roster::check_ids(&students)?;
    let describe =
        |it: Student| format!("{}|{}|{}", it.id, it.name.unwrap_or_default(), it.language.unwrap());
    Ok((students.into_iter().map(describe).collect(), notices.render(false)))
}

fn read(bytes: &[u8]) -> Outcome<Vec<String>> {
    read_as("students.csv", bytes).map(|(students, _)| students)
}

const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (123),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
\"One, Pupil\",1001,0071,one,CS1,9,90
\"Two, Pupil\",1002,0072,two,CS1,8,80
\"Student, Test\",1999,,abcdef,CS1,,
";

#[test]
fn each_platforms_export_gives_its_students_and_no_complaint() {
    let workbook = [
        ["Class list", "", ""],
        ["Student no.", "Surname", "Forename"],
        ["0071", "One", "Pupil"],
        ["0072", "Two", "Pupil"],
    ];
    let exports: [Vec<u8>; 6] = [
        "\u{feff}\"First name\",\"Last name\",\"ID number\",\"Email address\",Groups\nPupil,One,0071,one@example.org,\nPupil,Two,0072,two@example.org,\n".into(),
        "Last Name,First Name,Username,Student ID\nOne,Pupil,one,0071\nTwo,Pupil,two,0072\nT_PreviewUser,T,t_previewuser,\n".into(),
        "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#0071,#one,One,Pupil,#\n#0072,#two,Two,Pupil,#\n".into(),
        "ID,First name,Last name\n0071,Pupil,One\n0072,Pupil,Two\n".into(),
        "ID,Name,Surname\n0071,Pupil,One\n0072,Pupil Two,Two\n".into(),
        xlsx(&[&workbook.map(|row| xlsx_row(&row)).concat()]),
    ];
    for bytes in exports {
        let (students, notices) = read_as("students.csv", &bytes).unwrap();
        assert_eq!(
            students,
            ["0071|Pupil One|en", "0072|Pupil Two|en"],
            "{}",
            String::from_utf8_lossy(&bytes)
        );
        assert_eq!(notices, "");
    }
    let (students, notices) = read_as("students.csv", CANVAS.as_bytes()).unwrap();
    assert_eq!((students.join(" "), notices.as_str()), ("1001|One, Pupil|en 1002|Two, Pupil|en".into(), ""));
}

#[test]
fn the_exercise_file_can_choose_the_columns() {
    let chosen = |setting, text: &str| read_as(setting, text.as_bytes()).map(|(students, _)| students);
    assert_eq!(
        chosen("{file: a.csv, id: sis user id, name: [Section, SIS Login ID]}", CANVAS).unwrap(),
        ["0071|CS1 one|en", "0072|CS1 two|en"]
    );
    assert_eq!(chosen("{file: a.csv, id: Matrikel, name: []}", "Matrikel;Name\n7;A\n").unwrap(), ["7||en"]);
    let refusal = chosen("{file: a.csv, id: SIS Usr ID}", CANVAS).unwrap_err().render(false);
    assert!(
        refusal.contains("exam.yaml:1:19") && refusal.contains("did you mean `SIS User ID`"),
        "{refusal}"
    );
}

#[test]
fn two_halves_of_a_name_are_joined_as_its_language_does() {
    for (text, expected) in [
        ("学籍番号,姓,名\n1,山田,太郎", "山田 太郎"),
        ("학번,성,이름\n1,홍,길동", "홍길동"),
        ("학번,이름\n1,홍길동", "홍길동"),
        ("شماره دانشجويي,نام,نام خانوادگی\n1,سارا,احمدی", "سارا احمدی"),
        ("Nr. matricol;Nume;Prenume\n1;Pop;Ana", "Ana Pop"),
        ("id,name,first name,last name\n1,As Typed,A,B", "As Typed"),
        ("id,first name,last name\n1,,Mononym", "Mononym"),
    ] {
        assert_eq!(read(text.as_bytes()).unwrap(), [format!("1|{expected}|en")]);
    }
}

#[test]
fn a_row_of_sums_is_no_student_and_is_never_dropped_silently() {
    for last in ["Total,2", "TOTAL:,", "Total: 2 students", ",Total", "合計,2", "Average,7.5"] {
        let (students, notices) =
            read_as("a.csv", format!("id,name\n1,A\n2,B\n{last}\n").as_bytes()).unwrap();
        assert_eq!(students, ["1|A|en", "2|B|en"]);
        assert!(notices.contains("taken for a sum") && notices.contains("students.csv:4:"), "{notices}");
    }
    assert_eq!(read(b"name,id\nA,1001\nTotal,1\n").unwrap(), ["1001|A|en"]);
    assert_eq!(read(b"name,id\nSum,1001\n").unwrap(), ["1001|Sum|en"]);
    assert_eq!(read(b"id,name\nsum,Sum Wong\ntotal2,\n7,Total\n").unwrap().len(), 3);
}

#[test]
fn what_the_first_release_read_keeps_its_ids_under_a_notice() {
    let shift_jis = encoding_rs::SHIFT_JIS.encode("id,first name,last name\n1,太郎,山田\n").0.into_owned();
    for (bytes, expected, notice) in [
        (b"id,note\n1,\"a\n2,b\"\n3,c\n".to_vec(), "1||en 3||en", "closes on a later line"),
        (b"id\n1\"\n".to_vec(), "1\"||en", "has a quote in it"),
        (b"Student,ID\n\"Student, Test\",9\n".to_vec(), "9|Student, Test|en", "test student"),
        (shift_jis, "1||en", "have no names"),
    ] {
        let (students, notices) = read_as("a.csv", &bytes).unwrap();
        assert_eq!(students.join(" "), expected);
        assert!(notices.contains(notice), "{notices}");
    }
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    let plain = "id,name,language\n007,\"Ås, Bjørn\",nb\n8,,\n";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let saved: [Vec<u8>; 9] = [
        plain.into(),
        format!("```csv\n{plain}```\n").into(),
        plain.replace("\n8", "\nid,name,language\n8").into(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into(),
        utf16("\u{feff}ID\tName\tLanguage\r\n007\tÅs, Bjørn\tNB\r\n8\t\t\r\n"),
        b"Id;NAME;language\r007;\xc5s, Bj\xf8rn;nb\r8".into(),
        "sep=;\nClass list, spring;;;\n\nmail;language; id ;name\na@b;nb;007;Ås, Bjørn\n;;;\n;;8;\n\n".into(),
        "id,name,language,,\n=\"007\",\"Ås, Bjørn\", nb,,\n\u{200e}8\n".into(),
        plain.replace('Å', "A\u{30a}").into(),
    ];
    for bytes in saved {
        assert_eq!(
            read(&bytes).unwrap(),
            ["007|Ås, Bjørn|nb", "8||en"],
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn a_faulty_roster_is_refused_at_its_line() {
    for (text, line, expected) in [
        ("name\nA\n", 1, "no `id` column"),
        ("id,name\n", 1, "lists no students"),
        ("id,ID\n1,2\n", 1, "two columns"),
        ("id\n1\n\n\n1\n", 5, "`1` is repeated"),
        ("id\nab\nAB\n", 3, "differ only in case"),
        ("id,name\n1,A\n,B\n", 3, "has no id"),
        ("id;name\n4,00123E+11;A\n", 2, "has rounded"),
        ("id,language\n1,fa\n", 2, "isn't set in `fa`"),
        ("id,name\n1,Ås, Bjørn\n", 2, "more cells"),
        ("id,name\n1,\"A\n2,B\n", 2, "never closed"),
        ("id,name\n1,\"A\n2,\"B\"\n3,C\n", 2, "never closed"),
        ("id,name\n1,\"A\n2,B\"\n3,C\n", 2, "closes on a later line"),
        ("ID number,Email address\n1,a@b\n,c@d\n", 3, "id: Email address"),
    ] {
        let refusal = read(text.as_bytes()).expect_err(text).render(false);
        assert!(
            refusal.contains(expected) && refusal.contains(&format!("students.csv:{line}:")),
            "{refusal}"
        );
    }
}

#[test]
fn another_code_page_is_refused_where_it_would_garble_a_name() {
    use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1256};
    let saved = |encoding: &'static encoding_rs::Encoding, name: &str| {
        read(&encoding.encode(&format!("id,name\n1,{name}\n")).0)
    };
    for (encoding, name) in [
        (SHIFT_JIS, "山田 太郎"),
        (EUC_KR, "홍길동"),
        (WINDOWS_1256, "محمد"),
        (WINDOWS_1251, "Иван"),
        (WINDOWS_1250, "Ştefan"),
    ] {
        let refusal = saved(encoding, name).expect_err(name).render(false);
        assert!(refusal.contains("older encoding") && refusal.contains("students.csv:2:"), "{refusal}");
    }
    for name in ["Sæþór", "Mª José", "O’Brien", "Françoise Müller-Weiß", "Šárka"] {
        assert_eq!(saved(WINDOWS_1252, name).unwrap(), [format!("1|{name}|en")]);
    }
}

#[test]
fn reading_stops_one_student_past_the_limit() {
    let rows: String = (0..100_000).map(|id| format!("{id}\n")).collect();
    assert_eq!(read(format!("id\n{rows}").as_bytes()).unwrap().len(), roster::MAX_VARIANTS + 1);
}

#[test]
fn an_id_becomes_a_file_name_that_stays_in_its_folder() {
    for (id, stem) in [
        ("s-01.b", "s-01.b"),
        ("۱۲", "۱۲"),
        ("../x", "%2E.%2Fx"),
        ("C:\\x", "C%3A%5Cx"),
        ("nul", "%6Eul"),
        ("%", "%25"),
    ] {
        assert_eq!(Student::unnamed(id.to_owned(), &Place::named("roster")).file_stem(), stem);
    }
}
