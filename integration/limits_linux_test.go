package integration

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"testing"

	containerclient "cloud.google.com/go/container/apiv1"
	"cloud.google.com/go/container/apiv1/containerpb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/gcesim/gcesim/clients/gkeclient"
)

func TestWhatIsPastALimitIsRefusedInLittleMemory(t *testing.T) {
	c := startCapped(t, 400)
	c.createGroup(1)
	want := c.everything()
	c.refusesAll(excesses(t))
	client, err := containerclient.NewClusterManagerClient(t.Context(), gkeclient.GRPCOptions(c.url)...)
	require.NoError(t, err)
	defer client.Close()
	pools := make([]*containerpb.NodePool, 1_000_000)
	_, err = client.CreateCluster(t.Context(), &containerpb.CreateClusterRequest{Parent: gkeZonePath, Cluster: &containerpb.Cluster{NodePools: pools}})
	assert.ErrorContains(t, err, "exceeds the limit: 524288 bytes")
	assert.Equal(t, want, c.everything())
}

func TestFixturesPastALimitAreRefusedInBoundedMemory(t *testing.T) {
	startCapped(t, 600).refusesAll(excessiveFixtures()) // the values up to the limit take 256 MB
}

func (c *cloud) refusesAll(all []excess) {
	for _, e := range all {
		a := c.send("POST", e.path, e.body, e.headers...)
		assert.Equal(c.t, e.status, a.status, "%.100s %.100s", e.path, e.body)
		assert.Contains(c.t, fmt.Sprintf("%.500s", a.str("error.message")), e.message)
	}
}

// startCapped starts a server for one parallel test, which fails if the server ever holds so much memory.
func startCapped(t *testing.T, megabytes int) *cloud {
	t.Parallel()
	c, running := startBinary(t, "--timing", "manual")
	// The kernel ends a server that has no limit of its own before it can harm the machine.
	require.NoError(t, unix.Prlimit(running.Process.Pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: 1 << 30, Max: 1 << 30}, nil))
	t.Cleanup(func() {
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", running.Process.Pid))
		require.NoError(t, err)
		peakKB, err := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
		require.NoError(t, err)
		assert.Less(t, peakKB>>10, megabytes, "the most MB that the server has held")
	})
	return c
}
