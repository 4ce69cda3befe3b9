//! An error of the library carries its data and names no remedy. The command words its own.

use onside::{Cell, Database, Error, Limit, ParameterError, SqlError, SqlOptions, with_budget};

use crate::support::{database, onside};

fn refusal_of_query(name: &str, given: &[(&str, Cell)]) -> SqlError {
    Database::open(database()).unwrap().query(name, given, SqlOptions::default()).unwrap_err()
}

#[test]
fn an_unknown_query_is_named() {
    let error = refusal_of_query("Nothing", &[]);
    assert!(matches!(&error, SqlError::UnknownQuery(name) if name == "nothing"));
    onside(&["query", "Nothing"]).failed_with(&format!("{error}; `onside query` lists them\n"));
}

#[test]
fn a_collection_that_the_file_lacks_is_named() {
    let error = refusal_of_query("long-cycles", &[]);
    let SqlError::Database(Error::NotCovered(uncovered)) = &error else { panic!("{error}") };
    assert_eq!(uncovered.collection(), Some("side_census_5"));
    assert!(!error.to_string().contains("onside build"));

    let error = refusal_of_query("pair-grid", &[("positions", 5.into())]);
    assert!(matches!(
        error,
        SqlError::Parameter(ParameterError::NotBuilt { collection: "pair_census_5", .. })
    ));
    onside(&["query", "pair-grid", "positions=5"])
        .failed_with(&format!("{error}; `onside build --with pair_census_5` adds them\n"));
}

#[test]
fn a_parameter_at_fault_is_named() {
    let error = Database::empty().sql("SELECT :n", &[], SqlOptions::default()).unwrap_err();
    assert!(matches!(&error, SqlError::Parameter(ParameterError::Unbound(name)) if name == "n"));
    onside(&["sql", "SELECT :n"]).failed_with(&format!("{error}: add n=VALUE\n"));

    let error = refusal_of_query("drawn-games", &[("region", "R5.1".into())]);
    assert!(matches!(error, SqlError::Parameter(ParameterError::RegionTooLarge { .. })));
    onside(&["query", "drawn-games", "region=R5.1"])
        .failed_with(&format!("{error}; `onside show` answers R5.1\n"));
}

#[test]
fn a_limit_gets_through_a_function_of_sql() {
    let limit = |sql| {
        let rows = Database::empty().sql(sql, &[], SqlOptions::default());
        match rows.and_then(|mut rows| rows.next().unwrap()).unwrap_err() {
            SqlError::Limit { limit, .. } => Some(limit),
            _ => None,
        }
    };
    let starved = with_budget(10, || limit("SELECT game_name('{9|{4|1}} + upon')"));
    assert_eq!(starved, Some(Limit::Work(10)));
    assert_eq!(limit("SELECT game_name('*5000')"), Some(Limit::Multiple));
    assert_eq!(limit("SELECT game_name('{1|')"), None);
}

#[test]
fn a_users_own_text_is_never_reworded() {
    onside(&["sql", "SELECT \"a\".'`Database::value`'"]).failed_with("`Database::value`");
}
