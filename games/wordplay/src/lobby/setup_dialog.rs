//! What is opened over the setup screen: a name, the teams' names, or the list of packs.

use diskette_shared::{Canvas, Event, Ui, widgets::Prompt};

use super::{ask_for_line, pack_list::PackList, setup::Setup};
use crate::rules::{self, Format, Seat};

pub enum Dialog {
    Name { seat: usize, prompt: Prompt, fault: Option<String> },
    Teams { prompt: Prompt, fault: Option<String> },
    Packs(PackList),
}

impl Setup {
    pub(super) fn converse(&mut self, event: &Event, ui: &mut Ui) {
        match &mut self.dialog {
            _ if *event == Event::Escape => {}
            Some(Dialog::Name { seat, prompt, fault }) => {
                let Some(typed) = prompt.handle(event) else { return };
                match Seat::parse(&typed, self.options.format) {
                    Ok(Seat::Rival(_)) if self.options.format == Format::Solo => {}
                    Ok(taker) => {
                        if let Seat::Person(name) = &taker {
                            self.names[*seat].clone_from(name);
                        }
                        self.seats[*seat] = Some(taker);
                    }
                    Err(why) => {
                        *fault = Some(why.to_string());
                        return prompt.set(&typed);
                    }
                }
            }
            Some(Dialog::Teams { prompt, fault }) => {
                let Some(typed) = prompt.handle(event) else { return };
                match rules::seats(&typed, Format::Host) {
                    _ if typed.is_empty() => self.options.seats.fill(Seat::Person(String::new())),
                    Ok(teams) => self.options.seats = teams,
                    Err(why) => {
                        *fault = Some(why.to_string());
                        return prompt.set(&typed);
                    }
                }
            }
            Some(Dialog::Packs(list)) => {
                let Some(listing) = list.handle(event, ui) else { return };
                self.options.pack = listing.name;
            }
            None => {}
        }
        self.dialog = None;
        self.remember(ui);
    }

    pub(super) fn draw_dialog(&mut self, canvas: &mut Canvas) {
        let longest = self.options.format.longest_name();
        match &mut self.dialog {
            Some(Dialog::Name { seat, prompt, fault }) => {
                let rule = format!("A name of up to {longest} characters, or none.");
                let title = format!("Player {}", *seat + 1);
                ask_for_line(canvas, &title, fault.as_ref().unwrap_or(&rule), prompt);
            }
            Some(Dialog::Teams { prompt, fault }) => {
                let rule = format!(
                    "Up to six names with commas between them, each of up to {longest} characters, \
                     as in: Owls, Foxes, Back Row"
                );
                ask_for_line(canvas, "Teams", fault.as_ref().unwrap_or(&rule), prompt);
            }
            Some(Dialog::Packs(list)) => list.draw(canvas),
            None => {}
        }
    }
}
