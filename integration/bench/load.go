//go:build linux

package main

import (
	"bytes"
	"log"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

const connections = 8

// call is a request, and the size of gcesim's answer to it.
type call struct {
	method, path, body, contentType string
	size                            int
}

// connection is one keep-alive connection, which records the calls made through it.
type connection struct {
	client *http.Client
	url    string
	answer bytes.Buffer
	calls  []call
}

func connect(url string) *connection {
	return &connection{client: &http.Client{Transport: &http.Transport{}}, url: url}
}

// inParallel runs repeats first to first+count-1, and returns the calls of each.
func inParallel(url string, first, count int, run func(c *connection, i int)) [][]call {
	calls := make([][]call, count)
	var wg sync.WaitGroup
	for worker := range connections {
		wg.Go(func() {
			c := connect(url)
			defer c.client.CloseIdleConnections()
			for i := worker; i < count; i += connections {
				run(c, first+i)
				calls[i], c.calls = c.calls, nil
			}
		})
	}
	wg.Wait()
	return calls
}

// do returns the answer to a request, which is valid until the next one.
func (c *connection) do(method, path, body string) []byte {
	return c.record(call{method: method, path: path, body: body, contentType: "application/json"})
}

func (c *connection) record(request call) []byte {
	c.send(request)
	request.size = c.answer.Len()
	c.calls = append(c.calls, request)
	return c.answer.Bytes()
}

func (c *connection) replay(calls []call) {
	for _, request := range calls {
		c.send(request)
	}
}

func (c *connection) send(request call) {
	r := must(http.NewRequest(request.method, c.url+request.path, strings.NewReader(request.body)))
	r.Header.Set("Content-Type", request.contentType)
	r.Header.Set("Size", strconv.Itoa(request.size))
	response, err := c.client.Do(r)
	if err != nil {
		log.Panic(err)
	}
	defer response.Body.Close()
	c.answer.Reset()
	must(c.answer.ReadFrom(response.Body))
	if response.StatusCode != http.StatusOK {
		log.Panicf("%s %s: %s", request.method, request.path, c.answer.Bytes())
	}
}

// await makes a call and waits for its operation, which must succeed.
func (c *connection) await(method, path, body string) {
	link := gjson.GetBytes(c.do(method, path, body), "selfLink").String()
	done := c.do("POST", strings.TrimPrefix(link, "https://www.googleapis.com")+"/wait", "")
	if gjson.GetBytes(done, "status").String() != "DONE" || gjson.GetBytes(done, "error").Exists() {
		log.Panicf("%s %s: %s", method, path, done)
	}
}
