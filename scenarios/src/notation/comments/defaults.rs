//! The fields that are left out of a file at their defaults. One that has a comment is written all the same.

const SCENARIO: &str = r#"format:1 title:"" author:"" briefing:"" rules:Hcg era:Napoleonic options:() house_rules:{}
    turns:12 first:None board:() backdrop:None objectives:[] places:{} events:[] margins:[] profiles:{} sides:[] pictures:{}"#;
const OPTIONS: &str = "panic:false commanders_as_symbols:false rockets:Chart case_shot:false no_measuring:false
    second_rout_removes:false melee_rout_is_final:false horse_and_foot:false overrun_wounds:false near_rout:false
    no_misses:false support:false horse_targets:false fog_of_war:false";
const OBJECTIVE: &str = r#"at:"A1" points:1 held_by:None name:None only:None each_turn:false"#;
const EVENT: &str = r#"name:"" by:None known_to:None when:Turn(1) then:[]"#;
const SIDE: &str = r#"name:"" edges:[] colour:None coat:None flag:None break_at:None exit:None briefing:"" posture:None goal:None
    setup_zone:[] commanders:[] units:[]"#;
const COMMANDER: &str = r#"id:"" name:None at:"A1" rank:Brigade sphere:None rating:8 arrives:1 on_call:false hidden:false posture:None goal:None"#;
const UNIT: &str = r#"id:"" name:None short:None kind:Infantry at:"A1" facing:None formation:Line weapon:None traits:[]
    red:0 incremental:0 case_rounds:None arrives:1 on_call:false asleep:false hidden:false worth:1 commander:None move:None bands:None hits_to_rout:None profile:None
    own:() coat:None flag:None picture:None"#;
const PROFILE: &str = "like:None weapon:None hand_to_hand:None shooting:None gun_dice:None save:None stamina:None
    skirmish_hand_to_hand:None skirmish_shooting:None special:[] without:[]";
const GUNS: &str = "pounds:6 rifled:false mixed:false";

/// Each field as `name:default`, in the order of a file, for the value of `field` within the value of `outer`.
pub(super) fn fields(outer: Option<&str>, field: &str) -> Vec<&'static str> {
    let fields = match (outer, field) {
        (None, _) => SCENARIO,
        (Some("objectives"), _) => OBJECTIVE,
        (Some("events"), _) => EVENT,
        (Some("sides"), _) => SIDE,
        (Some("commanders"), _) => COMMANDER,
        (Some("units"), _) => UNIT,
        (Some("profiles"), _) | (_, "own") => PROFILE,
        (_, "options") => OPTIONS,
        (_, "weapon") => GUNS,
        _ => "",
    };
    fields.split_whitespace().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::options;
    use rules::{CommanderDraft, Draft, ObjectiveDraft, Options, ProfileDraft, SideDraft, UnitDraft, Weapon};
    use serde::de::DeserializeOwned;

    /// The table must name the very fields that the type has, and read as the `required` ones alone do.
    fn check<T: DeserializeOwned + PartialEq + std::fmt::Debug>(head: &str, table: &str, required: &str) {
        let read = |fields: &str| options().from_str::<T>(&format!("{head}({fields})"));
        let table: Vec<&str> = table.split_whitespace().collect();
        assert_eq!(read(&table.join(",")).unwrap(), read(required).unwrap());
        let ron::Error::NoSuchStructField { expected, .. } = read("x:0").unwrap_err().code else { panic!("{table:?}") };
        assert_eq!(table.iter().map(|field| field.split(':').next().unwrap()).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_table_has_every_field_with_its_default() {
        check::<Draft>("", SCENARIO, r#"format:1,title:"",sides:[]"#);
        check::<Options>("", OPTIONS, "");
        check::<rules::EventDraft>("", EVENT, r#"name:"",when:Turn(1)"#);
        check::<ObjectiveDraft>("", OBJECTIVE, r#"at:"A1""#);
        check::<SideDraft>("", SIDE, r#"name:"",edges:[]"#);
        check::<CommanderDraft>("", COMMANDER, r#"id:"",at:"A1""#);
        check::<UnitDraft>("", UNIT, r#"id:"",kind:Infantry,at:"A1""#);
        check::<ProfileDraft>("", PROFILE, "");
        check::<Weapon>("Guns", GUNS, "pounds:6");
    }
}
