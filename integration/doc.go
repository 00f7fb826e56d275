// Package integration tests gcesim through Google's real clients, against the real store.
//
// Most tests run the server in their own process, so that the race detector covers it. Those with the
// build tag "clients" need gcloud and Terraform; make test-clients installs them.
package integration
