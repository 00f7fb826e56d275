package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gcesim/gcesim/clients/sandbox"
)

func newEnv() *cobra.Command {
	var config sandbox.Config
	var shell string
	command := &cobra.Command{
		Use:   "env",
		Short: "Print the commands that point a shell at a running emulator",
		Long: `Print the commands that point a shell at a running emulator.

They set the environment that "gcesim run" gives its command, so other hosts are refused
unless --allow-host names them. To leave it, close the shell.`,
		Example: `  eval "$(gcesim env)"                                     # sh, bash or zsh
  gcesim env --shell fish | source
  gcesim env --shell powershell | Out-String | Invoke-Expression`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if _, err := (sandbox.Environment{}).Script(shell); err != nil {
				return err
			}
			if config.Dir == "" {
				cache, err := os.UserCacheDir()
				if err != nil {
					return fmt.Errorf("%w; name a folder with --dir", err)
				}
				config.Dir = filepath.Join(cache, "gcesim", fmt.Sprintf("%.6x", sha256.Sum256([]byte(config.URL))))
			}
			environment, err := sandbox.Prepare(command.Context(), config)
			if _, isOfFiles := errors.AsType[*fs.PathError](err); isOfFiles { // as in a container whose user has no home
				return fmt.Errorf("%w; name another folder with --dir", err)
			}
			if err != nil {
				return explainDial(err)
			}
			script, _ := environment.Script(shell)
			_, err = io.WriteString(command.OutOrStdout(), script)
			return err
		},
	}
	flags := command.Flags()
	declareURL(flags, &config.URL, localURL(defaultAddress))
	flags.StringVar(&shell, "shell", usualShell(), "the `syntax` to print: "+strings.Join(sandbox.Shells(), ", "))
	flags.StringVar(&config.Dir, "dir", "", "the `folder` for the files that the variables name, instead of one in the user's cache")
	declareAllowHosts(flags, &config)
	bindEnvironment(command)
	return command
}
