<?php

declare(strict_types=1);

namespace Qifu;

/** The extra's system settings. One that is missing allows the least. */
final class Settings
{
    private object $modx;

    public function __construct(object $modx)
    {
        $this->modx = $modx;
    }

    /** @return string[] absolute paths */
    public function folders(): array
    {
        $site = $this->modx->getOption('base_path');
        return array_map(
            fn (string $folder) => preg_match('~^([a-z]:)?[/\\\\]~i', $folder) ? $folder : $site . $folder,
            $this->items('qifu.kifu_folders')
        );
    }

    /** @return string[] */
    public function hosts(): array
    {
        return $this->items('qifu.fetch_hosts');
    }

    public function maxBytes(): int
    {
        return 1024 * max(1, (int) $this->modx->getOption('qifu.max_kilobytes'));
    }

    public function seconds(): int
    {
        return max(1, (int) $this->modx->getOption('qifu.fetch_seconds'));
    }

    /** @return string[] */
    private function items(string $key): array
    {
        return array_filter(array_map('trim', preg_split('/[,\n]/', (string) $this->modx->getOption($key))));
    }
}
