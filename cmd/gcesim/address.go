package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func listen(ctx context.Context, address string) (net.Listener, error) {
	if address == "" { // net.Listen would take it to mean every interface
		return nil, errors.New("--listen needs an address, such as " + defaultAddress)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if errors.Is(err, errAddressInUse) {
		err = fmt.Errorf("%s is already in use, perhaps by another gcesim", address)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --listen, where port 0 picks a free port", err)
	}
	return listener, nil
}

// localURL returns the URL at which this machine reaches an address that it listens on.
func localURL(address string) string {
	if host, port, err := net.SplitHostPort(address); err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
		address = net.JoinHostPort("127.0.0.1", port)
	}
	return "http://" + address
}

func declareURL(flags *pflag.FlagSet, url *string, usual string) {
	flags.StringVar(url, "url", usual, "the `URL` of the emulator")
}

// explainDial says what to do if a command has found no emulator.
func explainDial(err error) error {
	if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" {
		return fmt.Errorf(`found no emulator (%w); start one with "gcesim", or say where it is with --url`, failure)
	}
	return err
}

// newHealth also takes serve's own flag and variable, so that a container's health check follows its port.
func newHealth() *cobra.Command {
	var address, url string
	command := &cobra.Command{
		Use: "health", Short: "Succeed if the emulator is serving", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if url == "" || command.Flags().Changed("listen") {
				url = localURL(address)
			}
			client := http.Client{Transport: &http.Transport{}, Timeout: 10 * time.Second} // by no proxy
			response, err := client.Get(strings.TrimSuffix(url, "/") + "/healthz")
			if err != nil {
				return explainDial(err)
			}
			defer response.Body.Close()
			if response.StatusCode != http.StatusOK {
				return fmt.Errorf("%s answered %s", url, response.Status)
			}
			return nil
		},
	}
	declareURL(command.Flags(), &url, "")
	command.Flags().StringVar(&address, "listen", defaultAddress, "the `address` that it listens on, in place of a URL")
	bindEnvironment(command)
	return command
}
