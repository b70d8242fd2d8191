//! Rockets and case explained before they are fired.

use super::preview::{Preview, Prompt};
use crate::base::{Rule, counted};
use crate::common::UnitRules;
use crate::common::ordnance::{Load, Salvo};
use crate::engine::{PositionRef, Question};
use crate::order::Order;
use crate::state::TableRef;
use hexmap::Inches;

impl Salvo {
    pub fn preview(self, table: TableRef<'_>, order: Order) -> Preview {
        let scenario = table.scenario;
        let numbers = &table.scenario.numbers.ordnance;
        let target = table
            .unit_at(self.aim)
            .map_or(table.board().name(self.aim).to_string(), |unit| scenario.name_of(unit).to_owned());
        let (rule, what) = match self.load {
            Load::Chart => (Rule::R1, "Rocket"),
            Load::Walking { .. } => (Rule::R3, "Walking rocket"),
            Load::Case { .. } => (Rule::C1, "Case shot"),
        };
        let mut preview = Preview::new(order, rule, format!("{what} at {target}"));
        preview.unmeasured =
            scenario.is_unmeasured(&preview.order) || matches!(self.load, Load::Case { estimate: Some(_) });
        if !table.hides_range(self.battery) {
            preview.term("Range", scenario.scale().between(self.from, self.aim));
        }
        match self.load {
            Load::Chart => preview.summary = "A d20 on the chart says where it lands. Cover does not count.".to_owned(),
            Load::Walking { legs } => {
                preview.term(counted(legs, "leg"), Inches::from(i32::from(legs) * numbers.leg_inches));
                preview.summary = "It may veer on every leg, and disorders all that it passes over.".to_owned();
            }
            Load::Case { estimate } => {
                match estimate {
                    Some(inches) => preview.term("Through smoke, estimated at", Inches(inches.into())),
                    None => preview.term("Air", "clear"),
                }
                preview.term("Rounds left", table.case_rounds_left(self.battery));
                preview.summary = format!("The balls carry {} on from the burst.", Inches::from(numbers.blast_inches));
            }
        }
        preview
    }
}

pub(crate) fn recall_prompt<R: UnitRules>(position: PositionRef<'_, R>, question: Question) -> Prompt {
    let unit = question.unit;
    let name = position.scenario.name_of(question.unit);
    let path = position.withdrawal(unit, R::recall_steps(position, unit));
    let title = path.last().map_or("It has no room to go back".to_owned(), |to| {
        format!("Recall to {}", position.scenario.board().name(*to))
    });
    let mut preview = Preview::new(Order::Move { piece: unit.into(), path: path.clone(), face: None }, Rule::R2, title);
    preview.path = path.to_vec();
    preview.summary = "It keeps its facing, and stays blown.".to_owned();
    Prompt { question, text: format!("A rocket has blown {name}. Recall it?"), rule: Rule::R2, preview: Some(preview) }
}
