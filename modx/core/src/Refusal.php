<?php

declare(strict_types=1);

namespace Qifu;

/** Why a record cannot be shown, in words for the visitor. It never names a path of the server. */
final class Refusal extends \RuntimeException
{
    public static function notFound(string $name): self
    {
        return new self("The record “{$name}” was not found.");
    }

    public static function tooLarge(string $name): self
    {
        return new self("The record “{$name}” is too large to show.");
    }
}
