package integration

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"
)

func listOf(item string, count int) string {
	return "[" + strings.Repeat(item+",", count-1) + item + "]"
}

func nested(open, inner, end string, depth int) string {
	return strings.Repeat(open, depth) + inner + strings.Repeat(end, depth)
}

func gzipped(t *testing.T, data string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write([]byte(data))
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return packed.String()
}

// excess is a request that is past a limit, and its refusal.
type excess struct {
	path, body string
	status     int
	message    string
	headers    []string
}

// excesses are each far enough past their limit that a server without it would run out of memory or of time.
func excesses(t *testing.T) []excess {
	const vms, commands = v1 + zonePath + "/instances", "/_gcesim/v1/"
	list := func(parameter, value, message string) excess {
		return excess{vms, parameter + "=" + url.QueryEscape(value), 400, message, []string{"X-HTTP-Method-Override", "GET"}}
	}
	bomb := strings.Repeat(gzipped(t, strings.Repeat(" ", 1<<20)), 2000)
	return []excess{
		{vms, bomb, 413, "exceeds the limit", []string{"Content-Encoding", "gzip"}},
		{vms, `{"disks": ` + listOf("{}", 2_000_000) + `}`, 400, "at most 10000 items", nil},
		{vms, `{"disks": ` + listOf(listOf("{}", 1000), 2000) + `}`, 400, "at most 100000 values", nil},
		{vms, `{"partnerMetadata": ` + nested(`{"a":`, "1", "}", 1_000_000) + `}`, 400, "nested at most 100 deep", nil},
		{"/v1/" + gkeZonePath + "/clusters", `{"cluster": {"nodePools": ` + listOf("{}", 2_000_000) + `}}`, 400, "at most 10000 items", nil},
		{commands + "events", `{"guest": ` + nested("[", "", "]", 1_000_000) + `}`, 400, "nested at most 100 deep", nil},
		{"/batch/compute/v1", batchOf(slices.Repeat([]string{"GET " + vms}, 50_000)...), 400, "at most 1000 requests", []string{"Content-Type", batchType}},
		list("filter", strings.Repeat("name=a OR ", 200_000), "at most 65536 bytes"),
		list("filter", nested("(", "name=a", ")", 30_000), "nested 100 deep"),
		list("filter", strings.Repeat("(name eq '(abcdefgh){1000}') ", 2000), "repeat its patterns"),
		list("fields", strings.Repeat("id,", 1_000_000), "at most 65536 bytes"),
		list("fields", nested("*(", "id", ")", 20_000), "Invalid field selection"),
		{v1 + regionPath + "/routers", `{"name": "a", "network": "global/networks/default", "bgpPeers": ` + listOf(`{"name": "a", "peerAsn": 1}`, 10_000) + `}`, 400, "at most 1000", nil},
		{vms + "/bulkInsert", `{"count": "2000000000", "namePattern": "a-#########"}`, 400, "5000", nil},
		{v1 + webPath + "/resize?size=2000000000", "", 400, "1000", nil},
		{"/v1/" + gkeZonePath + "/clusters", `{"cluster": {"name": "main", "initialNodeCount": 2000000000}}`, 400, "1000", nil},
		{commands + "clock/advance", `{"by": "1000000h"}`, 400, "at most 87660h", nil},
	}
}

// excessiveFixtures are small files, most of which would take gigabytes once parsed.
func excessiveFixtures() []excess {
	const path = "/_gcesim/v1/fixtures"
	return []excess{
		{path, "a: " + strings.Repeat("b", 17<<20), 400, "at most 16 MB", nil},
		{path, "a: " + listOf("b", 8_000_000), 400, "about 500000 values", nil},
		{path, strings.Repeat("- b\n", 4_000_000), 400, "about 500000 values", nil},
		{path, listOf("1", 8_000_000), 400, "at most 200000 items", nil},
		{path, listOf(listOf("null", 1000), 8000), 400, "at most 4000000 values", nil},
		{path, listOf(listOf("{}", 1000), 5000), 400, "at most 1000000 objects", nil},
		{path, strings.Repeat(`{"name": "zones/a/instances/a"}`, 500_000), 400, "at most 200000 resources", nil},
		{path + "?variable=A=" + strings.Repeat("a", 10_000), scenario("faults: " + listOf(`"${A}"`, 150_000)), 400, "more than 64 MB", nil},
		{path, nested("[", "", "]", 1_000_000), 400, "dep", nil},
	}
}

func TestWhatIsAtALimitIsServed(t *testing.T) {
	c := newCloud(t)
	c.createVM("web")
	var ranges, names []string
	for i := range 5000 {
		ranges, names = append(ranges, fmt.Sprintf("10.%d.%d.0/24", i/256, i%256)), append(names, fmt.Sprint("name=a", i))
	}
	c.do(c.Firewalls.Insert(project, &compute.Firewall{Name: "wide", SourceRanges: ranges, Allowed: []*compute.FirewallAllowed{{IPProtocol: "tcp"}}}))
	for _, filter := range []string{strings.Join(names[:4000], " OR ") + " OR name=web", nested("(", "name=web", ")", 99), "name eq [a-z]{1,1000}"} {
		assert.Len(t, get(c, c.Instances.List(project, zone).Filter(filter)).Items, 1)
	}
	c.ok("POST", v1+zonePath+"/disks", `{"name": "a", "unknown": `+nested("[", "", "]", 99)+`, "long": `+listOf("0", 10_000)+`, "description": "\"`+strings.Repeat("[", 200)+`"}`)
	c.advance("87660h")
}
