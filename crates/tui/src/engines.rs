//! The list of engines, and their options.

use qifu_app::{App, EngineRow, Error, OptionRow, Task, typed_path};
use qifu_view::Message;
use qifu_view::command::{Command, Scope};
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::context::Context;
use crate::dialog::{Choice, Form, Lines};
use crate::keys::name_of;
use crate::overlay;
use crate::screen::{Hint, Next, Screen};

pub(crate) fn list(context: &mut Context) -> Next {
    let rows = match context.app.engine_rows(context.language) {
        Ok(rows) => rows,
        Err(error) => {
            context.fail(&error);
            return Next::Redraw;
        }
    };
    let add = |choice: Choice, row: EngineRow| {
        let games = row
            .games
            .iter()
            .map(|(game, is_used)| format!("{game}{}", if *is_used { " ✓" } else { "" }));
        let label = format!(
            "{} · {}",
            qifu_view::printable(&row.name),
            games.collect::<Vec<_>>().join(", ")
        );
        choice.option(label, |context| Next::Replace(Box::new(actions(row, context))))
    };
    let choice =
        Choice::new(name_of(Command::Engines, context)).saying(context.say(Message::EnginesAbout));
    let choice = rows.into_iter().fold(choice, add);
    choice
        .option(context.say(Message::AddEngine), |context| {
            Next::Replace(Box::new(ask_for_program(context)))
        })
        .open()
}

/// Closes a box, and shows the list again or what went wrong.
fn back_to_list(outcome: Result<(), Error>, context: &mut Context) -> Next {
    outcome.map_or_else(
        |error| {
            context.fail(&error);
            Next::Close
        },
        |()| Next::CloseThen(Command::Engines),
    )
}

fn actions(EngineRow { name, command, is_added, .. }: EngineRow, context: &Context) -> Choice {
    let [preferred, asked, removed] = [(); 3].map(|()| name.clone());
    let choice = Choice::new(name)
        .saying(command)
        .option(context.say(Message::PreferEngine), move |context| {
            back_to_list(context.app.prefer_engine(&preferred), context)
        })
        .option(context.say(Message::EngineOptions), move |context| {
            let name = asked.clone();
            Trying::start(
                context,
                move |app| app.engine_options(&asked),
                move |rows, context| options(name, rows, context),
            )
        });
    match is_added {
        true => choice.option(context.say(Message::RemoveEngine), move |context| {
            back_to_list(context.app.remove_engine(&removed), context)
        }),
        false => choice,
    }
}

fn ask_for_program(context: &Context) -> Form {
    let line = Lines::default().typed(context.say(Message::EngineProgram), "");
    Form::new(context.say(Message::AddEngine), line, |lines, context| {
        let typed = lines[0].text.trim();
        let is_path = typed.contains(std::path::is_separator);
        let program = if is_path { typed_path(typed, ".".as_ref()) } else { typed.into() };
        match typed {
            "" => Next::Stay,
            _ => Trying::start(
                context,
                |app| app.add_engine_program(program),
                |(), _| Next::CloseThen(Command::Engines),
            ),
        }
    })
}

fn options(name: String, rows: Vec<OptionRow>, context: &mut Context) -> Next {
    if rows.is_empty() {
        return back_to_list(Err(Error::Refused(Message::NoOptions)), context);
    }
    let add =
        |lines: Lines, row: &OptionRow| match row.choices.iter().position(|it| *it == row.value) {
            Some(place) => lines.chosen(
                &row.name,
                row.choices.iter().map(|it| qifu_view::printable(it).into_owned()).collect(),
                place,
            ),
            None => lines.typed(&row.name, &row.value),
        };
    let lines = rows.iter().fold(Lines::default(), add);
    let form = Form::new(name.clone(), lines, move |lines, context| {
        let changed = rows.iter().zip(lines).filter(|(_, line)| line.is_changed);
        let values = changed.map(|(row, line)| [row.name.clone(), line.text.clone()]).collect();
        back_to_list(context.app.set_engine_options(&name, values), context)
    });
    Next::Replace(Box::new(form.advising(context.say(Message::OptionsAdvice))))
}

type Then<T> = Box<dyn FnOnce(T, &mut Context) -> Next>;

/// A box that waits while an engine is started.
struct Trying<T> {
    task: Option<Task<Result<T, Error>>>,
    then: Option<Then<T>>,
}

impl<T: Send + 'static> Trying<T> {
    fn start(
        context: &Context,
        work: impl FnOnce(App) -> Result<T, Error> + Send + 'static,
        then: impl FnOnce(T, &mut Context) -> Next + 'static,
    ) -> Next {
        let app = context.app.clone();
        let task = Some(context.app.spawn(|_| work(app)));
        Next::Replace(Box::new(Trying { task, then: Some(Box::new(then)) }))
    }
}

impl<T: Send + 'static> Screen for Trying<T> {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn hints(&self) -> Option<Vec<Hint>> {
        Some(vec![("Esc", Message::Cancel)])
    }

    fn obey(&mut self, command: Command, _: &mut Context) -> Next {
        if command == Command::Close { Next::Close } else { Next::Stay }
    }

    fn poll(&mut self, context: &mut Context) -> Next {
        match (!context.is_covered).then(|| Task::take(&mut self.task)).flatten() {
            Some(Ok(found)) => self.then.take().map_or(Next::Close, |then| then(found, context)),
            Some(Err(error)) => back_to_list(Err(error), context),
            None => Next::Stay,
        }
    }

    fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let (title, words) =
            (name_of(Command::Engines, context), context.say(Message::TryingEngine));
        let inner =
            overlay::open(frame, area, title, (qifu_view::width(words) as u16, 1), &context.theme);
        frame.render_widget(words, inner);
    }
}
