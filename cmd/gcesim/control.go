package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/server"
)

// action is what a command asks of a running emulator. It returns what to print, or nil.
type action func(ctx context.Context, client *control.Client, args []string) (any, error)

func remote(use, short string, args cobra.PositionalArgs, act action, options ...func(*pflag.FlagSet)) *cobra.Command {
	client := &control.Client{}
	command := &cobra.Command{Use: use, Short: short, Args: showingUsage(args), RunE: func(command *cobra.Command, args []string) error {
		answer, err := act(command.Context(), client, args)
		if err != nil || answer == nil {
			return explainDial(err)
		}
		out := json.NewEncoder(command.OutOrStdout())
		out.SetIndent("", "  ")
		out.SetEscapeHTML(false)
		return out.Encode(answer)
	}}
	declareURL(command.Flags(), &client.URL, localURL(defaultAddress))
	for _, declare := range options {
		declare(command.Flags())
	}
	bindEnvironment(command)
	return command
}

func family(use, short string, commands ...*cobra.Command) *cobra.Command {
	command := &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, RunE: func(command *cobra.Command, _ []string) error { return command.Help() }}
	command.AddCommand(commands...)
	return command
}

// numeric is the fields whose values are numbers. Any other is text, even if it looks like one.
var numeric = map[string]bool{"skip": true, "count": true, "probability": true, "status": true, "cpu": true, "loadBalancing": true, "metrics": true, "limit": true}

// parse reads FIELD=VALUE arguments. A dot leads into a field, and the key of a map may hold more of them.
func parse[T any](args []string) (message T, err error) {
	document := "{}"
	for _, arg := range args {
		field, text, found := strings.Cut(arg, "=")
		if !found {
			return message, fmt.Errorf("%q is not of the form FIELD=VALUE", arg)
		}
		depth := 2
		if strings.HasPrefix(field, "guest.") {
			depth++
		}
		path, value := strings.SplitN(field, ".", depth), any(text)
		if numeric[path[0]] {
			if _, err := strconv.ParseFloat(text, 64); err != nil || !json.Valid([]byte(text)) {
				return message, fmt.Errorf("%s must be a number, and is %q", field, text)
			}
			value = json.RawMessage(text)
		}
		for i := range path {
			path[i] = ":" + gjson.Escape(path[i])
		}
		if document, err = sjson.Set(document, strings.Join(path, "."), value); err != nil {
			return message, err
		}
	}
	decoder := json.NewDecoder(strings.NewReader(document))
	decoder.DisallowUnknownFields()
	return message, decoder.Decode(&message)
}

// withFields is an action on FIELD=VALUE arguments. If first is given, it is the field of a bare first argument.
func withFields[T any](first string, act func(context.Context, *control.Client, T) (any, error)) action {
	return func(ctx context.Context, client *control.Client, args []string) (any, error) {
		if first != "" {
			args[0] = first + "=" + args[0]
		}
		message, err := parse[T](args)
		if err != nil {
			return nil, err
		}
		return act(ctx, client, message)
	}
}

// onName is an action on one argument, which prints nothing.
func onName(call func(*control.Client, context.Context, string) error) action {
	return func(ctx context.Context, client *control.Client, args []string) (any, error) {
		return nil, call(client, ctx, args[0])
	}
}

// report is an action without arguments.
func report[T any](call func(*control.Client, context.Context) (T, error)) action {
	return func(ctx context.Context, client *control.Client, _ []string) (any, error) { return call(client, ctx) }
}

func controlCommands() []*cobra.Command {
	one, some := cobra.ExactArgs(1), cobra.MinimumNArgs(1)
	clock := remote("clock", "Show the clock, or move it", cobra.NoArgs, report((*control.Client).Clock))
	clock.AddCommand(
		remote("advance DURATION", "Move the clock forwards, such as by 90s", one, advance),
		remote("settle", "Advance the clock until no work is left", cobra.NoArgs, report((*control.Client).Settle)),
		remote("timing MODE [SPEED]", "Change to instant, realistic or manual timing", cobra.RangeArgs(1, 2), setTiming))
	return []*cobra.Command{
		clock,
		family("fault", "Make calls and VMs fail",
			withTypes(remote("add TYPE [FIELD=VALUE]...", "Add a fault, such as a stockout", some,
				withFields("type", func(ctx context.Context, client *control.Client, fault control.Fault) (any, error) {
					return client.AddFault(ctx, fault)
				})), server.FaultFields, faultExamples),
			remote("list", "List the faults, with how often each has fired", cobra.NoArgs, report((*control.Client).Faults)),
			remote("remove ID", "Remove a fault", one, func(ctx context.Context, client *control.Client, args []string) (any, error) {
				return client.RemoveFault(ctx, args[0])
			}),
			remote("clear", "Remove every fault", cobra.NoArgs, func(ctx context.Context, client *control.Client, _ []string) (any, error) {
				return nil, client.RemoveFaults(ctx)
			})),
		withTypes(remote("event TYPE FIELD=VALUE...", "Make something happen to a resource, such as a preemption", some,
			withFields("type", func(ctx context.Context, client *control.Client, event control.Event) (any, error) {
				return nil, client.Trigger(ctx, event)
			})), server.EventFields, eventExamples),
		remote("quota METRIC LIMIT project=ID [region=NAME]", "Set a quota", cobra.RangeArgs(3, 4), setQuota),
		family("checkpoint", "Save the whole state, and put it back",
			remote("save NAME", "Save the state", one, onName((*control.Client).Checkpoint)),
			remote("restore NAME", "Put a saved state back", one, onName((*control.Client).Restore)),
			remote("delete NAME", "Free a saved state", one, onName((*control.Client).DeleteCheckpoint)),
			remote("list", "List the saved states", cobra.NoArgs, report((*control.Client).Checkpoints))),
		newReset(), newLoad(), newExport(),
		remote("requests [FIELD=VALUE]...", "List the latest calls, by method, project, location, resource or status", cobra.ArbitraryArgs,
			withFields("", func(ctx context.Context, client *control.Client, filter control.Filter) (any, error) {
				return client.Requests(ctx, filter)
			})),
	}
}

func advance(ctx context.Context, client *control.Client, args []string) (any, error) {
	by, err := time.ParseDuration(args[0])
	if err != nil {
		return nil, err
	}
	return client.Advance(ctx, by)
}

func setTiming(ctx context.Context, client *control.Client, args []string) (any, error) {
	speed, err := strconv.ParseFloat(append(args, "1")[1], 64)
	if err != nil {
		return nil, fmt.Errorf("the speed must be a number, and is %q", args[1])
	}
	return client.SetTiming(ctx, args[0], speed)
}

func setQuota(ctx context.Context, client *control.Client, args []string) (any, error) {
	quota, err := parse[control.Quota](append(args[2:], "metric="+args[0], "limit="+args[1]))
	if err != nil {
		return nil, err
	}
	return nil, client.SetQuota(ctx, quota)
}

func newReset() *cobra.Command {
	var toFixtures bool
	return remote("reset [PROJECT]", "Remove one project, or everything", cobra.MaximumNArgs(1),
		func(ctx context.Context, client *control.Client, args []string) (any, error) {
			switch {
			case len(args) > 0 && toFixtures:
				return nil, client.ResetProjectToFixtures(ctx, args[0])
			case len(args) > 0:
				return nil, client.ResetProject(ctx, args[0])
			case toFixtures:
				return nil, client.ResetToFixtures(ctx)
			}
			return nil, client.Reset(ctx)
		},
		func(flags *pflag.FlagSet) {
			flags.BoolVar(&toFixtures, "to-fixtures", false, "then load again the fixtures that the emulator started with")
		})
}
