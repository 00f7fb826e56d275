//go:build linux

package main

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log"
	"net"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// throughProxy makes a workload's calls to Google's own host, over TLS.
func throughProxy(keepAlive bool, run func(*connection, int)) func(*connection, int) {
	const google = "https://compute.googleapis.com"
	return func(c *connection, i int) {
		if c.url != google {
			c.send(call{method: "GET", path: "/_gcesim/v1/ca.pem"})
			c.client.CloseIdleConnections()
			roots := x509.NewCertPool()
			roots.AppendCertsFromPEM(c.answer.Bytes())
			c.client.Transport = &http.Transport{
				Proxy: http.ProxyURL(must(url.Parse(c.url))), TLSClientConfig: &tls.Config{RootCAs: roots},
				DisableKeepAlives: !keepAlive,
			}
			c.url = google
		}
		run(c, i)
	}
}

// median returns the sample with the middle ratio.
func median(times int, measure func() sample) sample {
	var samples []sample
	for range times {
		samples = append(samples, measure())
	}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.ratio(), b.ratio()) })
	return samples[times/2]
}

func execute(name string, args ...string) string {
	out, err := exec.Command(name, args...).CombinedOutput()
	if err != nil {
		log.Panicf("%s %s: %v\n%s", name, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// measureRun sets the whole of a run of a command that does nothing against the bare handler's start.
func (b bench) measureRun() sample {
	return median(41, func() sample {
		start := time.Now()
		execute(b.gcesim, "run", "true")
		return sample{time.Since(start), firstAnswer(func(c *connection) { c.do("GET", "/", "") }, b.bare)}
	})
}

// measureCommands sets the whole run of commands of the CLI against the call that each makes and the bare handler's start.
func (b bench) measureCommands() (clock, export sample) {
	server := b.start()
	defer server.Kill()
	c := connect(server.URL)
	makeVMs(c, 1000)
	measure := func(command string) sample {
		return median(11, func() (s sample) {
			start := time.Now()
			execute(b.gcesim, command, "--url", server.URL)
			s.ours, start = time.Since(start), time.Now()
			c.send(call{method: "GET", path: controlPath + command})
			s.bare = time.Since(start) + firstAnswer(func(c *connection) { c.do("GET", "/", "") }, b.bare)
			return s
		})
	}
	return measure("clock"), measure("export")
}

// reportDocker builds the image, and one of the bare handler, and sets their starts against each other.
func (b bench) reportDocker(name string) {
	if exec.Command("docker", "info").Run() != nil {
		fmt.Printf("| %s | not measured: no Docker engine answers | | |\n", name)
		return
	}
	const ours, bare = "gcesim:bench", "gcesim:bench-bare"
	execute("make", "image", "BUILDER=local", "IMAGE="+ours)
	archive := filepath.Join(b.dir, "bare.tar")
	execute("tar", "-C", b.dir, "-cf", archive, filepath.Base(b.bare))
	execute("docker", "import", "--change", `ENTRYPOINT ["/bare", ":8470"]`, archive, bare)
	defer execute("docker", "rmi", ours, bare)
	report(name, median(11, func() sample { return sample{untilReady(ours), untilReady(bare)} }))
}

func untilReady(image string) time.Duration {
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	address := free.Addr().String()
	must(0, free.Close())
	start := time.Now()
	defer execute("docker", "rm", "--force", "--volumes", execute("docker", "run", "--detach", "--publish", address+":8470", image))
	for time.Since(start) < time.Minute {
		if response, err := http.Get("http://" + address + "/healthz"); err == nil {
			must(0, response.Body.Close())
			return time.Since(start)
		}
		time.Sleep(time.Millisecond)
	}
	panic(image + " never answered")
}
