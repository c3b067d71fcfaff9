#include <csignal>
#include <exception>
#include <new>
#include <string>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/interrupt.hpp"
#include "format/prose.hpp"
#include "run/sandbox.hpp"

namespace {

/// The user's command with `flags`, which come first since a `--` may follow, and no --grid auto.
std::string command_with(const std::string& flags, int argc, char** argv) {
  std::string command;
  for (int k = 0; k < argc; ++k) {
    command += ' ' + chessboard::format::shell_word(argv[k]) + (k == 1 ? ' ' + flags : "");
    for (const std::string_view any : {" --grid auto", " '--grid=auto'"}) {
      if (command.ends_with(any)) command.resize(command.size() - any.size());
    }
  }
  return command;
}

}  // namespace

int main(int argc, char** argv) {
  namespace cli = chessboard::cli;
  // Past a limit on file size, let the write fail and be reported like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const cli::Status status = cli::run_arguments(argc, argv);
    cli::finish();
    return static_cast<int>(status);
  } catch (const cli::Interrupted& interrupted) {
    cli::report("");
    std::raise(interrupted.signal);
  } catch (const cli::NeedsSize& error) {
    cli::report(std::string(error.what()) +
                "\nPut the number of rows for M, and the number of columns for N:\n " +
                command_with("--grid MxN", argc, argv));
  } catch (const cli::LocatedError& error) {
    cli::report(error.what());
  } catch (const chessboard::run::NoSandbox& error) {
    cli::report(std::string("chessboard: ") + error.what() +
                "\nOr, if you trust the code, run it with your own rights:\n " +
                command_with("--no-sandbox", argc, argv));
  } catch (const std::bad_alloc&) {
    cli::report("chessboard: out of memory");
  } catch (const std::exception& error) {
    cli::report(std::string("chessboard: ") + error.what());
  }
  return static_cast<int>(cli::Status::failure);
}
