//! `touchmove completions` and `touchmove man`, both made from the definitions that `--help` shows.

use std::io::{self, Write};

use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::stop::Stop;

const ENDING: &str = ".SH \"EXIT STATUS\"
0 if all is well, 1 if the input has a fault that the output names, and 2 if the call is wrong.
.SH ENVIRONMENT
.TP
LC_ALL, LC_MESSAGES, LANG
The language.
.TP
COLORTERM, TERM, NO_COLOR
The colours of the board in the terminal.
";

/// Print the completions for a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove completions bash > ~/.local/share/bash-completion/completions/touchmove
  touchmove completions fish > ~/.config/fish/completions/touchmove.fish")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove man | man -l -
  touchmove man > ~/.local/share/man/man1/touchmove.1")]
pub struct Man;

impl Completions {
    pub fn run(self) -> Result<(), Stop> {
        // It would panic on a pipe that is closed.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "touchmove", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

impl Man {
    /// One page for all commands.
    pub fn run(self) -> Result<(), Stop> {
        let program = built();
        let mut page = Vec::new();
        let whole = clap_mangen::Man::new(program.clone());
        whole.render_title(&mut page)?;
        whole.render_name_section(&mut page)?;
        describe(&program, &mut page)?;
        for command in commands(&program) {
            let mut part = Vec::new();
            let is_everywhere = |argument: &Arg| ["lang", "help"].contains(&argument.get_id().as_str());
            let own = command
                .clone()
                .mut_args(|argument| if is_everywhere(&argument) { argument.hide(true) } else { argument });
            describe(&own, &mut part)?;
            let name = command.get_bin_name().unwrap_or_default();
            let part = String::from_utf8_lossy(&part);
            write!(page, ".SH \"{}\"\n{}", name.to_uppercase(), part.replace("\n.SH ", "\n.SS "))?;
        }
        page.extend(ENDING.as_bytes());
        Ok(io::stdout().write_all(&page)?)
    }
}

fn built() -> Command {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    program
}

/// All commands below this one, however deep.
fn commands(parent: &Command) -> Vec<&Command> {
    let own = parent.get_subcommands().filter(|command| !command.is_hide_set() && command.get_name() != "help");
    own.flat_map(|command| [command].into_iter().chain(commands(command))).collect()
}

/// The lines under the heading "Examples:" of a command's help.
fn examples(command: &Command) -> Vec<String> {
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let lines = help.lines().skip_while(|line| !line.starts_with("Example")).skip(1);
    lines.map(|line| line.trim().to_owned()).collect()
}

fn describe(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let man = clap_mangen::Man::new(command.clone());
    let escape =
        |line: &String| format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq"));
    let usage = command.clone().render_usage().to_string().replace("Usage: ", "");
    write!(page, ".SH SYNOPSIS\n{}", escape(&usage))?;
    man.render_description_section(page)?;
    if command.get_arguments().any(|argument| !argument.is_hide_set()) {
        man.render_options_section(page)?;
    }
    write!(page, ".SH EXAMPLES\n.nf\n{}.fi\n", examples(command).iter().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_an_example_of_itself() {
        let program = built();
        for command in commands(&program) {
            let name = command.get_bin_name().unwrap();
            assert!(examples(command).iter().any(|line| line.contains(name)), "{name}");
        }
    }
}
