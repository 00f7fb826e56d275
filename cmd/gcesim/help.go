package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gcesim/gcesim/clients/sandbox"
	"github.com/gcesim/gcesim/fixtures"
	"github.com/gcesim/gcesim/server"
)

const (
	overview = `gcesim is a local Google Compute Engine, with GKE's node pools. It keeps Google's rules and
gives Google's errors, and boots no VM. Without a command, it serves.`

	firstSteps = `  gcesim run -- gcloud compute instances create web-1 --zone us-central1-a

  gcesim --db state.db      # serve, and then in another shell:
  eval "$(gcesim env)"
  terraform apply`

	faultExamples = `  gcesim fault add stockout zone=us-central1-a
  gcesim fault add error method='compute.instances.*' status=503 count=2
  gcesim fault add boot resource='web-*' guest.serialOutput=ready`

	eventExamples = `  gcesim event preempt instance=projects/demo/zones/us-central1-a/instances/web-1
  gcesim event health template=projects/demo/global/instanceTemplates/v2 state=UNHEALTHY
  gcesim event load autoscaler=projects/demo/zones/us-central1-a/autoscalers/web cpu=0.9`
)

// addGroup lists commands under a heading of the help.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
	}
	root.AddCommand(commands...)
}

// withTypes has a command's help list the types that its first argument may be, and the shell offer them.
// fields is called only then, so other commands do not pay for it.
func withTypes(command *cobra.Command, fields func() map[string][]string, example string) *cobra.Command {
	usualHelp := command.HelpFunc()
	command.Example = example
	command.SetHelpFunc(func(command *cobra.Command, args []string) {
		command.Long = command.Short + "\n\nTypes, and their fields:"
		byType := fields()
		for _, name := range slices.Sorted(maps.Keys(byType)) {
			command.Long += fmt.Sprintf("\n  %-14s %s", name, strings.Join(byType[name], " "))
		}
		usualHelp(command, args)
	})
	command.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) (types []string, _ cobra.ShellCompDirective) {
		if len(args) == 0 {
			types = slices.Sorted(maps.Keys(fields()))
		}
		return types, cobra.ShellCompDirectiveNoFileComp
	}
	return command
}

// showingUsage adds to a complaint about arguments what they should be.
func showingUsage(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if err := check(command, args); err != nil {
			return fmt.Errorf("%w\nusage: %s", err, command.UseLine())
		}
		return nil
	}
}

// completeFlags has the shell offer the values of whichever of these flags a command has.
func completeFlags(command *cobra.Command) {
	for flag, complete := range map[string]cobra.CompletionFunc{
		"timing":   cobra.FixedCompletions([]string{string(server.Instant), string(server.Realistic), string(server.Manual)}, cobra.ShellCompDirectiveNoFileComp),
		"shell":    cobra.FixedCompletions(sandbox.Shells(), cobra.ShellCompDirectiveNoFileComp),
		"fixtures": cobra.FixedCompletions(fixtures.Scenarios(), cobra.ShellCompDirectiveDefault),
	} {
		_ = command.RegisterFlagCompletionFunc(flag, complete) // fails for a flag that it lacks
	}
}
