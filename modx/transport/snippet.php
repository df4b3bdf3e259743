<?php

// Shows a shogi or xiangqi board with Qifu. The Properties tab lists the parameters.
require_once $modx->getOption('core_path') . 'components/qifu/autoload.php';

return (new \Qifu\Snippet($modx))->render($scriptProperties);
