<?php

declare(strict_types=1);

namespace Qifu;

/** The hosts that the site's owner lets the server fetch from. */
final class Hosts
{
    /** @var string[] */
    private array $origins = [];

    /** @param string[] $entries each a host, with a scheme or a port if need be */
    public function __construct(array $entries)
    {
        foreach ($entries as $entry) {
            $urls = strpos($entry, '://') === false ? ["http://$entry", "https://$entry"] : [$entry];
            foreach (array_filter(array_map([Address::class, 'parse'], $urls)) as $address) {
                $this->origins[] = $address->origin();
            }
        }
    }

    public function allow(Address $address): bool
    {
        return in_array($address->origin(), $this->origins, true);
    }
}
