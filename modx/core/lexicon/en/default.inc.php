<?php

$_lang['area_qifu'] = 'Qifu';

$_lang['setting_qifu.kifu_folders'] = 'Kifu folders';
$_lang['setting_qifu.kifu_folders_desc'] = 'Where the file parameter looks, in order, parted by commas. '
    . 'A folder is absolute, or relative to the root of the site.';

$_lang['setting_qifu.fetch_hosts'] = 'Hosts that the server fetches from';
$_lang['setting_qifu.fetch_hosts_desc'] = 'Parted by commas, such as example.org or https://example.org:8443. '
    . 'The browser loads every other url.';

$_lang['setting_qifu.fetch_seconds'] = 'Time limit for a fetch';
$_lang['setting_qifu.fetch_seconds_desc'] = 'In seconds, redirects included.';

$_lang['setting_qifu.max_kilobytes'] = 'Size limit for a record';
$_lang['setting_qifu.max_kilobytes_desc'] = 'In kilobytes, for a file, a resource or a fetch.';
