"""The subcommands of `maatu`. Each imports what is slow only when it runs."""
