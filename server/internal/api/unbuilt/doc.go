// Package unbuilt lists the methods of GKE and GKE On-Prem, which gcesim answers with 501.
package unbuilt
