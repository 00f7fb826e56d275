package console

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestNamesBecomeWords(t *testing.T) {
	for name, want := range map[string]string{
		"targetHttpsProxies": "Target HTTPS proxies", "IPAddress": "IP address", "natIP": "NAT IP", "ipv6CidrRange": "IPv6 CIDR range",
		"IN_USE": "In use", "sizeGb": "Size (GB)", "vmwareClusters": "VMware clusters", "": "",
	} {
		assert.Equal(t, want, title(name))
	}
	assert.Equal(t, []string{"1 address", "1 security policy", "1,000,020 disks"}, []string{counted(1, "addresses"), counted(1, "securityPolicies"), counted(1_000_020, "disks")})
}

func TestASpanHasThreeDigitsAndNoExponent(t *testing.T) {
	for microseconds, want := range map[time.Duration]string{999: "999 µs", 12_340: "12.3 ms", 999_400: "999 ms", 999_600: "1 s", 90_000_000: "1 min 30 s"} {
		assert.Equal(t, want, span(microseconds*time.Microsecond))
	}
}
