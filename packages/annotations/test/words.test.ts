import { describe, expect, test } from "vitest";
import { inferAnnotations } from "@capture-schemas/annotations";

const names = (text: string) => text.trim().split(/\s+/);
const kindOf = (name: string, description?: string) => inferAnnotations({ name, description }).kind;
const withSchema = (name: string, properties: object, required: string[] = []) =>
  inferAnnotations({ name, inputSchema: { type: "object", properties, required } });

describe("names", () => {
  test.each(
    names(`updates_list filter_users get_user get-user getUser GetHTTPStatus GET_USER acme.users.list acme_list_alerts events_list
      list_users_and_teams list_deleted_items get_deploy_status get_refund pull_request_read list_merge_requests
      deploy_plan_get workflow_run_get comment_get tag_list health_check web_fetch queue_details metrics_query
      list_deploy_keys server_status is_available file_exists decode_token take_screenshot convert_currency test_connection`),
  )("%s reads", (name) => expect(kindOf(name)).toBe("read"));

  test.each(
    names(`create_user creates_list code_run_tests updateUser s3PutObject get_or_create_dm getOrAdd monitors_createorupdate find_one_and_update
      compare_and_swap read_write_file mark_all_notifications_read markAsRead stop_search create_view share_list
      list_add_item increment_view_count git_checkout check_in check_out_book merge_pull_request unpin_message
      reassign_ticket undelete_file run_tests comment_on_issue ensure_bucket_exists`),
  )("%s writes", (name) => expect(kindOf(name)).toBe("write"));

  test.each(
    names(`delete_user acme-users-remove deleteall findOneAndDelete fetch_then_purge get_user_and_clear_cache
      add_remove_tags search_delete blob_import_cancel process_kill drop_table run_sql execute_command empty_trash`),
  )("%s destroys", (name) => expect(kindOf(name)).toBe("destructive"));

  test.each(
    names(`blur_filter frobnicate intraday data_pages_tool manage_users query_warehouse run_panel_query git_fetch git_fetch_all
      list_update list_clear list_sort find_replace get_and_frobnicate get_user_and_frobnicate get_name_and_type
      schedule_search record_view browse_click check_item get_lock get_upload_url list_item_for_sale
      list_sort_items list_clear_filters list_update_settings fetch_to_file convert_lead extract_archive
      read_all_notifications search_index_build download_file eliminar_usuario 获取用户 __proto__ constructor`),
  )("%s gets no claim", (name) =>
    expect(inferAnnotations(name)).toMatchObject({ kind: "unknown", inferred: {} }),
  );

  test("a name of any length gets a kind", () =>
    expect(kindOf(`build_${"a".repeat(100_000)}_log`, "The log of a build.")).toBe("read"));

  test("each kind has its hints and a reason", () => {
    expect(["get_a", "update_a", "delete_a", "a"].map((name) => inferAnnotations(name))).toEqual(
      [
        ["get_a", "read", 'The verb "get" reads.', { readOnlyHint: true, destructiveHint: false }],
        ["update_a", "write", 'The verb "update" writes.', { readOnlyHint: false }],
        [
          "delete_a",
          "destructive",
          'The verb "delete" destroys.',
          { readOnlyHint: false, destructiveHint: true },
        ],
        ["a", "unknown", "No known verb says what it does.", {}],
      ].map(([name, kind, reason, hints]) => ({ name, kind, reason, inferred: hints, annotations: hints })),
    );
  });
});

describe("descriptions", () => {
  test.each([
    ["intraday", "Gets prices by the minute."],
    ["intraday", "[beta] **Use this tool to** quickly retrieve prices."],
    ["intraday", "Acme | Fetches prices"],
    ["order_history", "List past orders."],
    ["sync_status", "Show how far the sync is."],
    ["open_orders", "Get the orders that are open."],
    ["list_deploy_keys", "List a repository's keys."],
    ["get_user", "Get a user. Does not create, modify or delete anything."],
    ["get_user", "Get a user. It doesn't update the cache, and has no side effects."],
    ["get_id", "Get the id that is needed to update or delete a record."],
    ["list_rows", "List rows. Set the limit to get fewer. Returns a page. Allows filtering."],
    ["search_issues", "Run a search."],
    ["query_customers", "Query customers by name."],
    ["weather", "Provides the current weather."],
    ["get_news", "Get news and updates."],
    ["list_tables", "START HERE for tables: List them."],
    ["validate_config", "Validate a file against the schema."],
    ["verify_text", "Verify that the text is on the page."],
    ["account_balance", "Current balance of an account."],
    ["order_status", "Status of an order."],
    ["dependency_graph", "The packages that one needs. Read-only."],
    ["query", "Run a read-only SQL query."],
    ["get_docs", "IMPORTANT: Call this tool first. Returns the docs."],
    ["get_context", "Start here. Returns the project's context."],
    ["resolve_library", "Resolves a package name to an id."],
    ["download_attachment", "Download an attachment and return it as base64."],
    ["which_zone", ""],
    ["query_orders", "Orders by day (read-only)."],
    ["sync_status", "Read-only view of the sync."],
    ["zone", "Which zone serves this postcode."],
    ["owner", "Who is on call now?"],
    ["execute_function", "Runs a function that is read-only and has no side effects."],
    ["run_report", "Runs the report. It does not modify any data."],
    ["change_log", "The entries of the change log."],
    ["shelves", "All open loans of a reader."],
    ["resolve_theme", "Returns the colours that a theme would set, without writing anything."],
    ["export_view", "Exports a view. Read-only, and safe to repeat."],
    ["queryZones", "查询区域列表（只读）。"],
    ["zones", "根据ID获取区域，包含创建时间。"],
    ["zones", "ゾーンの一覧を取得します。"],
    ["zones", "구역 목록을 조회합니다."],
    ["crm_fiches", "Récupère les fiches d'un client."],
    ["clientes", "Obtiene los datos de un cliente."],
    ["kunden", "Zeigt die Kunden einer Filiale."],
    ["when_due", "When the invoice falls due."],
    ["can_access", "Can this user access the document?"],
    ["whose_turn", "Whose turn it is to review."],
    ["nearest_store", "Which store is closest to an address?"],
    ["call_contract", "Calls a view function. This is a read-only operation and does not change state."],
    ["execute_sql", "Execute a read-only SQL statement."],
    ["execute_readonly_sql", ""],
    ["exec_lookup", "[READ-ONLY] Executes a lookup."],
    ["run_analysis", "Runs an analysis. It never modifies data."],
    ["query_db", "Query the database. Only SELECT statements are allowed."],
    ["build_log", "The log of a build."],
    ["stop_times", "The departure times at a bus stop."],
    ["refund_policy", "The shop's refund policy."],
    ["edit_history", "Lists the edits of a page."],
    ["block_height", "Returns the height of the latest block."],
    ["weather", "The weather in a city."],
    ["resolve_route", "Returns the handler that a URL would reach."],
    ["prepare_quote", "Calculates a quote. Nothing is saved."],
    ["simulate_swap", "Returns what a swap would pay, without executing it."],
    ["weatherNow", "返回指定城市的当前天气。"],
    ["queryTasks", "查询已创建的任务"],
    ["pedidos", "Devuelve los pedidos de un cliente."],
    ["rechnungen", "Ruft die Rechnungen eines Kunden ab."],
    ["ordini", "Elenca gli ordini aperti."],
    ["klanten", "Haalt de klanten van een winkel op."],
    ["get_order", "获取订单，可按已删除或已修改筛选。"],
  ])("%s reads: %s", (name, description) => expect(kindOf(name, description)).toBe("read"));

  test.each([
    ["get_session", "Get or create a session."],
    ["get_volume", "Get or set volume."],
    ["get_session", "Get a session. Creates one if there is none."],
    ["get_session", "Get a session, creating it when needed."],
    ["get_session", "Get a session. If it is missing, it will be created."],
    ["read_inbox", "Reads messages and marks them as read."],
    ["read_inbox", "Read messages. They are marked as seen."],
    ["read_inbox", "Does not fetch bodies, but deletes the messages."],
    ["fetch_report", "Fetch a report and save it to disk."],
    ["get_session", "Get a session (creates it when needed)."],
    ["find_user", "Find a user. If it is not found, creates a user."],
    ["find_user", "Find a user; if not found, create one."],
    ["get_task", "Get the next task, locking it for an hour."],
    ["read_message", "Read a message. The message is removed from the queue."],
    ["analyze_repo", "Analyze a repository. Results are saved to the database."],
    ["check_tests", "Run the test suite."],
    ["count_stock", "Record a stock count."],
    ["todos", "Read and manage todos."],
    ["get_job", "Claims the next job."],
    ["vcs_fetch", "Fetch objects from a remote."],
    ["browser_check", "Check a checkbox."],
    ["frobnicate_list", "Frobnicates a list."],
    ["mint_token", "Returns a new token."],
    ["return_book", "Return a book to the library."],
    ["query_data", "Get rows with any SQL statement."],
    ["run_sql", "Run a read-only query."],
    ["validate_ticket", "Validate a ticket at the gate."],
    ["verify_domain", "Verify a domain."],
    ["contacts", "List, add and edit contacts."],
    ["get_invite_link", "Generate a new invite link."],
    ["get_access_token", "Exchange a code for a token."],
    ["list_product", "List a product on the market."],
    ["order_status", "Change the status of an order."],
    ["resolve_incident", "Resolve an incident."],
    ["download_attachment", "Download an attachment as base64 into a folder."],
    ["extract_text", "Extract the text to a file."],
    ["query_warehouse", "Query the warehouse for rows."],
    ["query", "Run SQL. Read-only by default."],
    ["query", "Run SQL. Not read-only."],
    ["freeze_range", "Freeze a range. It is read-only."],
    ["fetch_job", "Read-only. Marks it as taken."],
    ["generate_link", "Generate a link to the board (read-only)."],
    ["notes", "The notes of a project. Pass text to add one."],
    ["memory", "What you want kept."],
    ["sms", "获取验证码。"],
    ["orders", "查询并撤回订单。"],
    ["port", "Listen on a port."],
    ["generate_token", "Generate a token that is read-only."],
    ["run_migration", "With dry_run, it checks without changing anything."],
    ["run_job", "Runs a job. Has no side effects unless commit is true."],
    ["run_formatter", "Runs the formatter without modifying the lockfile."],
    ["run_sql", "Runs a statement without writing anything."],
    ["tidy", "The files to throw away."],
    ["branch", "Which branch to land on."],
    ["admin", "All admin operations of the site."],
    ["delete_rows", "The rows of a table."],
    ["update_status", "The status of an order."],
    ["get_session", "获取或创建会话。"],
    ["inbox", "读取邮件。邮件会被标记为已读。"],
    ["db", "查询数据，支持任意SQL。"],
    ["link", "生成只读链接。"],
    ["fiches", "Récupère une fiche supprimée."],
    ["execute_trade", "Executes a trade without saving anything."],
    ["run_task", "Runs a task. Listing has no side effects."],
    ["run_query", "Runs a query. Read-only. Pass allow_writes for the rest."],
    ["run_command", "Runs a command without changing any state of the shell."],
    ["lights", "The lights in a room, on or off."],
    ["transfer_funds", "Returns the id of the transfer."],
    ["share_link", "Returns a share link for the file."],
    ["refresh_token", "Returns a refresh token."],
    ["execute_order", "Returns the fill. Does not modify other orders."],
    ["generate_image", "Returns an image that would suit the text."],
    ["update_status", "Returns the status of the update."],
    ["when_idle", "Dims the lights."],
    ["which_to_delete", "Deletes the files that match."],
    ["post_message", "返回消息编号。"],
    ["browser_back", "返回上一页"],
    ["devolucion", "Devuelve un producto al almacén."],
    ["anruf", "Ruft einen Kunden an."],
    ["get_cliente", "Busca o crea un cliente."],
  ])("%s is no read: %s", (name, description) => expect(kindOf(name, description)).not.toBe("read"));

  test.each([
    ["tidy", "Deletes the old files.", "destructive"],
    ["contacts", "Create, update or delete contacts.", "destructive"],
    ["close_account", "Close an account. This cannot be undone.", "destructive"],
    ["write_file", "Write a file, overwriting what is there.", "destructive"],
    ["write_file", "Write a file without overwriting anything.", "write"],
    ["archive_card", "Archive a card. This does not delete it, and is not irreversible.", "write"],
    ["write_file", "Create a file or completely overwrite one.", "destructive"],
    ["update_page", "Update a page. Replaces the existing text.", "destructive"],
    ["apply_plan", "Apply a plan. This is a destructive operation.", "destructive"],
    ["apply_plan", "Apply a plan. This is a non-destructive operation.", "write"],
    ["apply_plan", "Apply a plan. Destructive: false.", "write"],
    ["terminal", "Run a shell command.", "destructive"],
    ["host_exec", "Execute a command on a host.", "destructive"],
    ["update_user", "Returns the user.", "write"],
    ["list_clear", "Clears the list.", "destructive"],
    ["process_stop", "Stop a process.", "write"],
    ["create_webhook", "Creates a webhook that fires on create, update and delete.", "write"],
    ["add_rule", "Adds a rule that archives or deletes the old mail.", "write"],
    ["create_copy", "Create a copy on another host and delete the original.", "destructive"],
    ["create_table_type", "Registers a table type. The usual CRUD tools then work on it.", "write"],
    ["records", "CRUD operations on records.", "destructive"],
    ["rebuild_machine", "Installs a fresh image on the machine, wiping its disk.", "destructive"],
    ["rebuild_machine", "Installs a fresh image. All data on it is lost.", "destructive"],
    ["rebuild_machine", "Installs a fresh image without wiping its disk.", "write"],
    ["load_dump", "Loads a dump over the current data.", "destructive"],
    ["restore_backup", "Restores a backup.", "destructive"],
    ["restore_snapshot", "Restores a snapshot to a new volume.", "write"],
    ["restore_page", "Restores a page from the bin.", "write"],
    ["register_hook", "Registers a hook, called when a file is deleted or overwritten.", "write"],
    ["update_webhook", "Updates a webhook that fires on create, update and delete.", "write"],
    ["grant_access", "Grants read, write and delete rights on a bucket.", "write"],
    ["webhooks", "Create, update or delete a webhook.", "destructive"],
    ["set_rule", "Sets a rule, or deletes it.", "destructive"],
    ["install_module", "Installs a module, which provides CRUD screens.", "write"],
    ["rebuild_server", "Rebuilds a server. This deletes all data on its disk.", "destructive"],
    ["reinit_db", "Starts the database afresh, dropping all tables.", "destructive"],
    ["resize_volume", "Shrinks a volume, which may cause data loss.", "destructive"],
    ["create_backup", "Creates a backup, to prevent data loss.", "write"],
    ["format_disk", "Formats a disk.", "destructive"],
    ["put_object", "Uploads an object. Will overwrite one of the same key.", "destructive"],
    ["import_config", "Imports a configuration in place of the current one.", "destructive"],
    ["restore_db", "Restore a database from a backup.", "destructive"],
    ["revert_to_snapshot", "Reverts a machine.", "destructive"],
    ["restore_snapshot", "Restores a snapshot as a separate volume.", "write"],
    ["zones", "删除一个区域。", "destructive"],
    ["fiches", "Crée une fiche.", "write"],
  ])("%s: %s", (name, description, kind) => expect(kindOf(name, description)).toBe(kind));
});

describe("input schemas", () => {
  test.each([{ const: true }, { type: "boolean", enum: [true] }, { type: "boolean" }])(
    "a required confirm of %j is a gate, and an optional one is not",
    (confirm) => {
      expect(withSchema("move_funds", { confirm }, ["confirm"]).kind).toBe("destructive");
      expect(withSchema("move_funds", { confirm }).kind).toBe("write");
    },
  );

  test("a gate outranks a reading verb, and is found behind references", () => {
    const inputSchema = {
      allOf: [{ $ref: "#/$defs/gated" }],
      $defs: {
        gated: { properties: { confirm: { $ref: "#/$defs/yes" } }, required: ["confirm"] },
        yes: { const: true },
      },
    };
    expect(inferAnnotations({ name: "get_rid", inputSchema })).toMatchObject({
      kind: "destructive",
      reason: 'It requires "confirm: true".',
    });
  });

  test("a multiplexer is as dangerous as its worst operation", () => {
    const action = (...values: string[]) => ({ action: { enum: values } });
    expect(withSchema("cards", action("list", "create"), ["action"]).kind).toBe("write");
    expect(withSchema("cards", action("list", "delete_all")).kind).toBe("destructive");
    expect(withSchema("fetch", { httpMethod: { enum: ["GET", "POST"] } }).kind).toBe("unknown");
    expect(withSchema("list_events", action("create", "delete")).kind).toBe("read");
    const branch = (value: string) => ({ properties: { op: { const: value } }, required: ["op"] });
    const inputSchema = { oneOf: [branch("get"), branch("remove")] };
    expect(inferAnnotations({ name: "cards", inputSchema }).kind).toBe("destructive");
  });

  test("a method or an action that is only stored with the new thing is not the tool's own", () => {
    const method = { enum: ["GET", "POST", "DELETE", "LOCK", "VIEW"] };
    expect(withSchema("createSavedRequest", { method }).kind).toBe("write");
    expect(withSchema("create_rule", { action: { enum: ["archive", "delete"] } }, ["action"]).kind).toBe(
      "write",
    );
    const action = (...values: string[]) => ({ action: { enum: values } });
    expect(
      withSchema("add_route", { method: { enum: ["get", "post", "delete", "link", "copy"] } }).kind,
    ).toBe("write");
    expect(withSchema("update_rule", action("archive", "delete"), ["action"]).kind).toBe("write");
    expect(withSchema("create_webhook", action("create", "delete"), ["action"]).kind).toBe("write");
    expect(withSchema("set_rule", action("create", "delete"), ["action"]).kind).toBe("destructive");
    expect(withSchema("add_tags", { action: { enum: ["add", "remove"] } }, ["action"]).kind).toBe(
      "destructive",
    );
  });

  test.each([
    [{ markAsRead: { type: "boolean" } }, "unknown"],
    [{ create_if_missing: { type: ["boolean", "null"] } }, "unknown"],
    [{ allow_writes: { type: "boolean" } }, "unknown"],
    [{ output_path: { type: "string" } }, "unknown"],
    [{ include_deleted: { type: "boolean" }, create_time: { type: "string" } }, "read"],
  ])("a read with the arguments %j is %s", (properties, kind) => {
    expect(withSchema("get_message", properties).kind).toBe(kind);
  });
});
