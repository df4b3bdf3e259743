<?php

declare(strict_types=1);

namespace Qifu;

/** The site's kifu folders, which `file` reads from. */
final class Folders
{
    /** A folder may hold other things too, so only these endings, or none, are served. */
    private const RECORD = '~(^|/)[^./]+$|\.(kifu?|ki2u?|bod|csa|jkf|psn|sfen|usi|usen|fen|pgns?|xqf|cb[flr]'
        . '|che|ubb|wxf|shogiboard|txt)(\.gz)?$~iD';

    /** A step that starts with a dot, as `..` and hidden files do, or a stream wrapper's colon, or NUL. */
    private const FORBIDDEN = '~(^|[/\\\\])\.|[:\x00]~';

    /** @var string[] */
    private array $folders;
    private int $maxBytes;

    /** @param string[] $folders */
    public function __construct(array $folders, int $maxBytes)
    {
        $this->folders = $folders;
        $this->maxBytes = $maxBytes;
    }

    /** @throws Refusal */
    public function read(string $name): string
    {
        foreach ($this->folders as $folder) {
            $path = self::find($folder, preg_replace('~^\./~', '', $name));
            if ($path !== null) {
                return RecordFile::read($path, $name, $this->maxBytes);
            }
        }
        throw Refusal::notFound($name);
    }

    private static function find(string $folder, string $name): ?string
    {
        if (preg_match(self::FORBIDDEN, $name)) {
            return null;
        }
        $root = realpath($folder);
        $path = realpath("$folder/$name");
        if ($root === false || $path === false || strpos($path, $root . DIRECTORY_SEPARATOR) !== 0) {
            return null;
        }
        // A link may lead to a file of another name.
        $inside = strtr(substr($path, strlen($root) + 1), '\\', '/');
        return preg_match(self::RECORD, $inside) && !preg_match(self::FORBIDDEN, $inside) ? $path : null;
    }
}
