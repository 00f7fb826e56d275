// Package gce is the model of Compute Engine: its messages and methods, as the union of v1 and beta.
package gce
