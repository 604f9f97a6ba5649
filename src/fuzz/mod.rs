//! Fuzzes the readers that we wrote. `fuzz/run` builds this with libFuzzer, and tests run only its seeds.

mod targets;

use targets::TARGETS;

#[cfg(feature = "fuzz")]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    static TARGET: std::sync::LazyLock<targets::Target> = std::sync::LazyLock::new(|| {
        let wanted = std::env::var("FUZZ_TARGET").unwrap();
        TARGETS.iter().find(|(name, _)| *name == wanted).unwrap().1
    });
    TARGET(&String::from_utf8_lossy(bytes));
});

/// A target that refused its own seeds would never get past the first check.
#[test]
fn every_target_takes_its_seeds() {
    for (name, target) in TARGETS {
        for seed in std::fs::read_dir(format!("{}/fuzz/seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
            let seed = seed.unwrap().path();
            assert!(target(&std::fs::read_to_string(&seed).unwrap()).is_some(), "{}", seed.display());
        }
    }
}
