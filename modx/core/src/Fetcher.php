<?php

declare(strict_types=1);

namespace Qifu;

/**
 * Downloads a record from a listed host.
 *
 * It speaks HTTP/1.0 on a socket, since a site may lack cURL, and PHP's own client waits
 * for ever on headers that trickle in.
 */
final class Fetcher
{
    private const MAX_REDIRECTS = 5;
    private const MAX_HEAD_BYTES = 32768;

    private Hosts $hosts;
    private int $maxBytes;
    private float $deadline;

    /** @param int $seconds the time for all of the download, redirects included */
    public function __construct(Hosts $hosts, int $maxBytes, int $seconds)
    {
        $this->hosts = $hosts;
        $this->maxBytes = $maxBytes;
        $this->deadline = microtime(true) + $seconds;
    }

    /** @throws Refusal */
    public function fetch(Address $address): string
    {
        for ($redirects = 0; $redirects <= self::MAX_REDIRECTS; $redirects++) {
            [$head, $body] = explode("\r\n\r\n", $this->request($address), 2) + ['', ''];
            $status = preg_match('~^HTTP/\S+ (\d{3})~', $head, $found) ? (int) $found[1] : 0;
            $location = self::header($head, 'Location');
            if (intdiv($status, 100) !== 3 || $location === null) {
                return $this->record($status, $head, $body);
            }
            $address = $address->follow($location);
            if ($address === null || !$this->hosts->allow($address)) {
                throw self::failure('it has moved to a host that is not listed');
            }
        }
        throw self::failure('it is redirected too often');
    }

    private function record(int $status, string $head, string $body): string
    {
        if ($status !== 200) {
            throw self::failure($status === 0 ? 'the host gave no answer' : "HTTP $status");
        }
        if (strlen($body) > $this->maxBytes) {
            throw self::failure('it is too large');
        }
        if (strlen($body) < (int) self::header($head, 'Content-Length')) {
            throw self::failure('it was cut short');
        }
        return $body;
    }

    /** The answer, or enough of it to see that it is too large. */
    private function request(Address $address): string
    {
        $socket = $this->connect($address);
        $host = $address->authority();
        @fwrite($socket, "GET $address->target HTTP/1.0\r\nHost: $host\r\nUser-Agent: Qifu\r\n\r\n");
        $answer = '';
        while (!feof($socket) && strlen($answer) <= $this->maxBytes + self::MAX_HEAD_BYTES) {
            stream_set_timeout($socket, 0, (int) ceil($this->secondsLeft() * 1e6) + 1000);
            $answer .= @fread($socket, 8192);
        }
        if (!feof($socket) || strpos($answer, "\r\n\r\n") > self::MAX_HEAD_BYTES) {
            throw self::failure('it is too large');
        }
        return $answer;
    }

    /** @return resource */
    private function connect(Address $address)
    {
        $transport = $address->scheme === 'https' ? 'tls' : 'tcp';
        $socket = @stream_socket_client(
            "$transport://$address->host:$address->port",
            $code,
            $reason,
            $this->secondsLeft()
        );
        if ($socket === false) {
            throw self::failure('the host could not be reached');
        }
        return $socket;
    }

    private function secondsLeft(): float
    {
        $seconds = $this->deadline - microtime(true);
        if ($seconds <= 0) {
            throw self::failure('the host is too slow');
        }
        return $seconds;
    }

    private static function header(string $head, string $name): ?string
    {
        return preg_match("/^$name:(.*)$/mi", $head, $found) ? trim($found[1]) : null;
    }

    private static function failure(string $cause): Refusal
    {
        return new Refusal("The record could not be fetched: $cause.");
    }
}
