# Makes the man page at installation. Its flags are the command's own help, so they stand once.
# The caller sets `command`, `template`, `page` and `version`.
set(subcommands "")
foreach(name solve explain verify generate judge grade hand-back)
  execute_process(COMMAND ${command} ${name} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(STRIP "${help}" help)
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REPLACE "'" "\\(aq" help "${help}")
  string(APPEND subcommands ".SS ${name}\n.nf\n${help}\n.fi\n")
endforeach()
string(STRIP "${subcommands}" subcommands)
configure_file(${template} ${page} @ONLY)
