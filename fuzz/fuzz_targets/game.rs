//! Any text is refused at a real place, or is a value that reads back in every style.

#![no_main]

use onside_core::{Style, Value};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Value>() {
        Err(error) => assert!(text.get(error.span()).is_some()),
        Ok(value) => {
            for style in [Style::Ascii, Style::Unicode, Style::Latex] {
                let printed = value.to_notation(style).expect("these styles have no limit");
                match printed.parse::<Value>() {
                    Ok(again) => assert_eq!(again, value, "{printed}"),
                    Err(error) => assert!(error.limit().is_some(), "{printed}: {error}"),
                }
            }
        }
    }
});
