//! The thermographs of the small regions that have kos.

use onside_core::unstable::float_of_rational;

use super::{Built, Collection, Computed, Shared, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::db::sql::kos::wall_in_json;
use crate::{KoError, KoThermograph, Limit, Player, Region};

pub(super) const REGION_KOS: Collection = Collection {
    name: "region_kos",
    definition: "The thermograph of every simple, settled region of up to three positions that has a ko, with each komaster and with none: region_kos.",
    checked: "Each build checks that negatives mirror one another. The tests compare every row with a search beside coupons.",
    objects: "region_kos",
    built: Built::UnlessSmall,
    source: Source::Computed(compute),
    ..Collection::USUAL
};

struct Ko {
    region: Region,
    komaster: Option<Player>,
    thermograph: KoThermograph,
}

fn compute<'a>(_: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let kos = kos()?;
    Ok(Box::new(move |writer| Ok(write(&kos, writer)?)))
}

fn kos() -> Result<Vec<Ko>, Limit> {
    let of_size = |positions| (0..).map_while(move |code| Region::new(positions, code).ok());
    let mut kos = Vec::new();
    for region in (1..=3).flat_map(of_size) {
        for komaster in [None, Some(Player::Left), Some(Player::Right)] {
            match region.thermograph(komaster) {
                Ok(thermograph) if thermograph.has_ko() => {
                    kos.push(Ko { region, komaster, thermograph })
                }
                Err(KoError::Unsettled { .. }) => {}
                Err(KoError::Limit(limit)) => return Err(limit),
                _ => break,
            }
        }
    }
    Ok(kos)
}

fn write(kos: &[Ko], writer: &Writer) -> rusqlite::Result<()> {
    let mut table = writer.table("region_kos");
    for Ko { region, komaster, thermograph } in kos {
        table.insert(row! {
            positions: region.positions() as u32,
            code: region.code() as u32,
            komaster: komaster.map_or("none", Player::as_str),
            label: region.to_string(),
            mast: float_of_rational(thermograph.mast()),
            temperature: float_of_rational(thermograph.temperature()),
            mast_name: thermograph.mast().to_string(),
            temperature_name: thermograph.temperature().to_string(),
            left_wall: wall_in_json(thermograph, Player::Left),
            right_wall: wall_in_json(thermograph, Player::Right),
        })?;
    }
    Ok(())
}
