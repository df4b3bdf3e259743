<?php

declare(strict_types=1);

spl_autoload_register(static function (string $class): void {
    if (preg_match('/^Qifu\\\\(\w+)$/', $class, $name) && is_file(__DIR__ . "/src/$name[1].php")) {
        require __DIR__ . "/src/$name[1].php";
    }
});
