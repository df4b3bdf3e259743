<?php

declare(strict_types=1);

namespace Qifu;

/** Reads a record from the server's disk. */
final class RecordFile
{
    /**
     * @param string $name what a message calls the record
     * @throws Refusal
     */
    public static function read(string $path, string $name, int $maxBytes): string
    {
        $readable = is_file($path) && is_readable($path);
        if ($readable && filesize($path) > $maxBytes) {
            throw Refusal::tooLarge($name);
        }
        $bytes = $readable ? file_get_contents($path) : false;
        if ($bytes === false || stripos($bytes, '<?php') !== false) {
            throw Refusal::notFound($name);
        }
        return $bytes;
    }
}
