// Package computeclient points Google's Go clients for Compute Engine at a gcesim server.
// The clients never look for credentials.
package computeclient

import (
	"context"
	"strings"

	"google.golang.org/api/compute/v1"
	"google.golang.org/api/option"
)

// New returns a google.golang.org/api/compute/v1 client for the server at url, such as http://127.0.0.1:8470.
func New(ctx context.Context, url string, more ...option.ClientOption) (*compute.Service, error) {
	return compute.NewService(ctx, append(Options(strings.TrimSuffix(url, "/")+"/compute/v1/"), more...)...)
}

// Options returns the options for any constructor in cloud.google.com/go/compute/apiv1.
func Options(url string) []option.ClientOption {
	return []option.ClientOption{option.WithEndpoint(url), option.WithoutAuthentication()}
}
