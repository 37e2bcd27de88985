SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);
CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);
CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);
CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;
    RETURN job_ids;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;
    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;
    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;
    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;
    RETURN _job_id;
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    queueing_lock text,
    priority integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);
CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;
 RETURN found_jobs;
END;
$$;
CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;
CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;
CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;
CREATE TABLE public.auth_group (
    id integer NOT NULL,
    name character varying(150) NOT NULL
);
ALTER TABLE public.auth_group ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_group_permissions (
    id bigint NOT NULL,
    group_id integer NOT NULL,
    permission_id integer NOT NULL
);
ALTER TABLE public.auth_group_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_group_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_permission (
    id integer NOT NULL,
    name character varying(255) NOT NULL,
    content_type_id integer NOT NULL,
    codename character varying(100) NOT NULL
);
ALTER TABLE public.auth_permission ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_permission_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_user (
    id integer NOT NULL,
    password character varying(128) NOT NULL,
    last_login timestamp with time zone,
    is_superuser boolean NOT NULL,
    username character varying(150) NOT NULL,
    first_name character varying(150) NOT NULL,
    last_name character varying(150) NOT NULL,
    email character varying(254) NOT NULL,
    is_staff boolean NOT NULL,
    is_active boolean NOT NULL,
    date_joined timestamp with time zone NOT NULL
);
CREATE TABLE public.auth_user_groups (
    id bigint NOT NULL,
    user_id integer NOT NULL,
    group_id integer NOT NULL
);
ALTER TABLE public.auth_user_groups ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_user_groups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.auth_user ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_user_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.auth_user_user_permissions (
    id bigint NOT NULL,
    user_id integer NOT NULL,
    permission_id integer NOT NULL
);
ALTER TABLE public.auth_user_user_permissions ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auth_user_user_permissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.axes_accessattempt (
    id integer NOT NULL,
    user_agent character varying(255) NOT NULL,
    ip_address inet,
    username character varying(255),
    http_accept character varying(1025) NOT NULL,
    path_info character varying(255) NOT NULL,
    attempt_time timestamp with time zone NOT NULL,
    get_data text NOT NULL,
    post_data text NOT NULL,
    failures_since_start integer NOT NULL,
    CONSTRAINT axes_accessattempt_failures_since_start_check CHECK ((failures_since_start >= 0))
);
ALTER TABLE public.axes_accessattempt ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.axes_accessattempt_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.axes_accessattemptexpiration (
    access_attempt_id integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.axes_accessfailurelog (
    id integer NOT NULL,
    user_agent character varying(255) NOT NULL,
    ip_address inet,
    username character varying(255),
    http_accept character varying(1025) NOT NULL,
    path_info character varying(255) NOT NULL,
    attempt_time timestamp with time zone NOT NULL,
    locked_out boolean NOT NULL
);
ALTER TABLE public.axes_accessfailurelog ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.axes_accessfailurelog_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.axes_accesslog (
    id integer NOT NULL,
    user_agent character varying(255) NOT NULL,
    ip_address inet,
    username character varying(255),
    http_accept character varying(1025) NOT NULL,
    path_info character varying(255) NOT NULL,
    attempt_time timestamp with time zone NOT NULL,
    logout_time timestamp with time zone,
    session_hash character varying(64) NOT NULL
);
ALTER TABLE public.axes_accesslog ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.axes_accesslog_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.catalog_hiddenproduct (
    id bigint NOT NULL,
    key character varying(255) NOT NULL,
    store_id bigint NOT NULL
);
ALTER TABLE public.catalog_hiddenproduct ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.catalog_hiddenproduct_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.catalog_import (
    id bigint NOT NULL,
    source character varying(255) NOT NULL,
    status character varying(10) NOT NULL,
    percent smallint NOT NULL,
    problem text NOT NULL,
    currency character varying(3) NOT NULL,
    shop_url character varying(200) NOT NULL,
    mapping jsonb NOT NULL,
    columns jsonb NOT NULL,
    summary jsonb NOT NULL,
    skipped jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    store_id bigint NOT NULL,
    CONSTRAINT catalog_import_percent_check CHECK ((percent >= 0))
);
ALTER TABLE public.catalog_import ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.catalog_import_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.catalog_product (
    id bigint NOT NULL,
    generation integer NOT NULL,
    key character varying(255) NOT NULL,
    title text NOT NULL,
    description text NOT NULL,
    price numeric(15,3) NOT NULL,
    currency character varying(3) NOT NULL,
    sale_price numeric(15,3),
    sale_starts timestamp with time zone,
    sale_ends timestamp with time zone,
    image_url text NOT NULL,
    purchase_url text NOT NULL,
    in_stock boolean,
    digital boolean NOT NULL,
    category text NOT NULL,
    brand text NOT NULL,
    rating double precision,
    review_count integer,
    gender character varying(10) NOT NULL,
    age_group character varying(10) NOT NULL,
    shipping jsonb NOT NULL,
    store_id bigint NOT NULL,
    CONSTRAINT catalog_product_generation_check CHECK ((generation >= 0)),
    CONSTRAINT catalog_product_review_count_check CHECK ((review_count >= 0))
);
ALTER TABLE public.catalog_product ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.catalog_product_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.catalog_store (
    id bigint NOT NULL,
    name character varying(100) NOT NULL,
    currency character varying(3) NOT NULL,
    shop_url character varying(200) NOT NULL,
    countries jsonb NOT NULL,
    shipping_cost numeric(14,2),
    delivery_days smallint,
    mapping jsonb NOT NULL,
    feed_url text NOT NULL,
    feed_hours smallint NOT NULL,
    feed_due_at timestamp with time zone NOT NULL,
    generation integer NOT NULL,
    last_generation integer NOT NULL,
    written_at timestamp with time zone,
    CONSTRAINT catalog_store_delivery_days_check CHECK ((delivery_days >= 0)),
    CONSTRAINT catalog_store_feed_hours_check CHECK ((feed_hours >= 0)),
    CONSTRAINT catalog_store_generation_check CHECK ((generation >= 0)),
    CONSTRAINT catalog_store_last_generation_check CHECK ((last_generation >= 0))
);
ALTER TABLE public.catalog_store ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.catalog_store_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.catalog_uploadpart (
    id bigint NOT NULL,
    content bytea NOT NULL,
    upload_id bigint NOT NULL
);
ALTER TABLE public.catalog_uploadpart ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.catalog_uploadpart_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_admin_log (
    id integer NOT NULL,
    action_time timestamp with time zone NOT NULL,
    object_id text,
    object_repr character varying(200) NOT NULL,
    action_flag smallint NOT NULL,
    change_message text NOT NULL,
    content_type_id integer,
    user_id integer NOT NULL,
    CONSTRAINT django_admin_log_action_flag_check CHECK ((action_flag >= 0))
);
ALTER TABLE public.django_admin_log ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_admin_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_content_type (
    id integer NOT NULL,
    app_label character varying(100) NOT NULL,
    model character varying(100) NOT NULL
);
ALTER TABLE public.django_content_type ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_content_type_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_migrations (
    id bigint NOT NULL,
    app character varying(255) NOT NULL,
    name character varying(255) NOT NULL,
    applied timestamp with time zone NOT NULL
);
ALTER TABLE public.django_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.django_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.django_session (
    session_key character varying(40) NOT NULL,
    session_data text NOT NULL,
    expire_date timestamp with time zone NOT NULL
);
CREATE TABLE public.health_affectedrun (
    id bigint NOT NULL,
    run_id character varying(64) NOT NULL,
    incident_id bigint NOT NULL
);
ALTER TABLE public.health_affectedrun ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.health_affectedrun_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.health_alert (
    id bigint NOT NULL,
    channel character varying(10) NOT NULL,
    subject text NOT NULL,
    body text NOT NULL,
    link text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    attempts smallint NOT NULL,
    sent_at timestamp with time zone,
    error text NOT NULL,
    CONSTRAINT health_alert_attempts_check CHECK ((attempts >= 0))
);
ALTER TABLE public.health_alert ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.health_alert_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.health_cause (
    id bigint NOT NULL,
    what character varying(300) NOT NULL,
    how_to_check text NOT NULL,
    fix text NOT NULL,
    added_at timestamp with time zone NOT NULL,
    incident_id bigint NOT NULL
);
ALTER TABLE public.health_cause ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.health_cause_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.health_chore (
    name character varying(20) NOT NULL,
    done_at timestamp with time zone NOT NULL
);
CREATE TABLE public.health_hourofcalls (
    id bigint NOT NULL,
    tool character varying(100) NOT NULL,
    hour integer NOT NULL,
    calls integer NOT NULL,
    failures integer NOT NULL,
    seconds double precision NOT NULL,
    CONSTRAINT health_hourofcalls_calls_check CHECK ((calls >= 0)),
    CONSTRAINT health_hourofcalls_failures_check CHECK ((failures >= 0))
);
ALTER TABLE public.health_hourofcalls ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.health_hourofcalls_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.health_incident (
    id bigint NOT NULL,
    signature character varying(160) NOT NULL,
    tool character varying(100) NOT NULL,
    symptom character varying(40) NOT NULL,
    message text NOT NULL,
    status character varying(10) NOT NULL,
    count bigint NOT NULL,
    runs_affected bigint NOT NULL,
    first_seen timestamp with time zone NOT NULL,
    last_seen timestamp with time zone NOT NULL,
    resolved_at timestamp with time zone,
    resolved_by character varying(200) NOT NULL,
    write_up text NOT NULL,
    CONSTRAINT health_incident_count_check CHECK ((count >= 0)),
    CONSTRAINT health_incident_runs_affected_check CHECK ((runs_affected >= 0))
);
ALTER TABLE public.health_incident ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.health_incident_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.health_occurrence (
    id bigint NOT NULL,
    slot smallint NOT NULL,
    number bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    run_id character varying(64) NOT NULL,
    detail text NOT NULL,
    incident_id bigint NOT NULL,
    CONSTRAINT health_occurrence_number_check CHECK ((number >= 0)),
    CONSTRAINT health_occurrence_slot_check CHECK ((slot >= 0))
);
ALTER TABLE public.health_occurrence ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.health_occurrence_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.health_statechange (
    id bigint NOT NULL,
    state character varying(10) NOT NULL,
    at timestamp with time zone NOT NULL,
    who character varying(200) NOT NULL,
    note text NOT NULL,
    out_for interval,
    incident_id bigint,
    tool_id character varying(100) NOT NULL
);
ALTER TABLE public.health_statechange ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.health_statechange_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.health_tool (
    name character varying(100) NOT NULL,
    state character varying(10) NOT NULL,
    out_since timestamp with time zone,
    reminded_at timestamp with time zone,
    failure_count integer NOT NULL,
    failure_times jsonb NOT NULL,
    last_error text NOT NULL,
    last_failure_at timestamp with time zone,
    canary_until timestamp with time zone,
    reachable boolean,
    reachable_since timestamp with time zone,
    probed_at timestamp with time zone,
    probe_error text NOT NULL,
    canary_found_gifts boolean NOT NULL,
    last_incident_id bigint,
    CONSTRAINT health_tool_failure_count_check CHECK ((failure_count >= 0))
);
CREATE TABLE public.operations_retry (
    id bigint NOT NULL,
    revision integer NOT NULL,
    run_id character varying(32) NOT NULL,
    CONSTRAINT operations_retry_revision_check CHECK ((revision >= 0))
);
ALTER TABLE public.operations_retry ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.operations_retry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.operations_tally (
    id bigint NOT NULL,
    metric character varying(20) NOT NULL,
    label character varying(100) NOT NULL,
    part character varying(10) NOT NULL,
    value double precision NOT NULL
);
ALTER TABLE public.operations_tally ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.operations_tally_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);
CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;
CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;
CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);
CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;
CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.runs_checkpoint (
    id bigint NOT NULL,
    revision integer NOT NULL,
    step jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    run_id character varying(32) NOT NULL,
    CONSTRAINT runs_checkpoint_revision_check CHECK ((revision >= 0))
);
ALTER TABLE public.runs_checkpoint ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.runs_checkpoint_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.runs_run (
    id character varying(32) NOT NULL,
    channel character varying(10) NOT NULL,
    owner character varying(64) NOT NULL,
    request_key character varying(64) NOT NULL,
    share_token character varying(32) NOT NULL,
    title character varying(120) NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    status character varying(12) NOT NULL,
    state text NOT NULL,
    revision integer NOT NULL,
    turn integer NOT NULL,
    holder character varying(32) NOT NULL,
    lease_until timestamp with time zone,
    shop_data_expires timestamp with time zone,
    planner character varying(10) NOT NULL,
    stopped_by character varying(20) NOT NULL,
    interests jsonb NOT NULL,
    CONSTRAINT runs_run_revision_check CHECK ((revision >= 0)),
    CONSTRAINT runs_run_turn_check CHECK ((turn >= 0))
);
CREATE TABLE public.search_storeindex (
    id bigint NOT NULL,
    generation integer NOT NULL,
    layout smallint NOT NULL,
    stamp uuid NOT NULL,
    embedded_with text NOT NULL,
    embedding_at timestamp with time zone,
    data bytea NOT NULL,
    store_id bigint NOT NULL,
    CONSTRAINT search_storeindex_generation_check CHECK ((generation >= 0)),
    CONSTRAINT search_storeindex_layout_check CHECK ((layout >= 0))
);
ALTER TABLE public.search_storeindex ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.search_storeindex_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.search_vector (
    id bigint NOT NULL,
    model text NOT NULL,
    digest bigint NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE public.search_vector ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.search_vector_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.widget_embed (
    id bigint NOT NULL,
    key character varying(16) NOT NULL,
    name character varying(60) NOT NULL,
    accent character varying(7) NOT NULL,
    origins text NOT NULL
);
ALTER TABLE public.widget_embed ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.widget_embed_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);
INSERT INTO public.auth_group VALUES (1, 'Operators');
INSERT INTO public.auth_group VALUES (2, 'Reviewers');
INSERT INTO public.auth_group_permissions VALUES (1, 1, 37);
INSERT INTO public.auth_group_permissions VALUES (2, 1, 38);
INSERT INTO public.auth_group_permissions VALUES (3, 1, 39);
INSERT INTO public.auth_group_permissions VALUES (4, 1, 43);
INSERT INTO public.auth_group_permissions VALUES (5, 1, 48);
INSERT INTO public.auth_group_permissions VALUES (6, 2, 4);
INSERT INTO public.auth_group_permissions VALUES (7, 2, 37);
INSERT INTO public.auth_group_permissions VALUES (8, 2, 40);
INSERT INTO public.auth_group_permissions VALUES (9, 2, 41);
INSERT INTO public.auth_group_permissions VALUES (10, 2, 43);
INSERT INTO public.auth_group_permissions VALUES (11, 2, 44);
INSERT INTO public.auth_group_permissions VALUES (12, 2, 45);
INSERT INTO public.auth_group_permissions VALUES (13, 2, 46);
INSERT INTO public.auth_permission VALUES (1, 'Can add run', 1, 'add_run');
INSERT INTO public.auth_permission VALUES (2, 'Can change run', 1, 'change_run');
INSERT INTO public.auth_permission VALUES (3, 'Can delete run', 1, 'delete_run');
INSERT INTO public.auth_permission VALUES (4, 'Can view run', 1, 'view_run');
INSERT INTO public.auth_permission VALUES (5, 'Can add checkpoint', 2, 'add_checkpoint');
INSERT INTO public.auth_permission VALUES (6, 'Can change checkpoint', 2, 'change_checkpoint');
INSERT INTO public.auth_permission VALUES (7, 'Can delete checkpoint', 2, 'delete_checkpoint');
INSERT INTO public.auth_permission VALUES (8, 'Can view checkpoint', 2, 'view_checkpoint');
INSERT INTO public.auth_permission VALUES (9, 'Can add store', 3, 'add_store');
INSERT INTO public.auth_permission VALUES (10, 'Can change store', 3, 'change_store');
INSERT INTO public.auth_permission VALUES (11, 'Can delete store', 3, 'delete_store');
INSERT INTO public.auth_permission VALUES (12, 'Can view store', 3, 'view_store');
INSERT INTO public.auth_permission VALUES (13, 'Can add import', 4, 'add_import');
INSERT INTO public.auth_permission VALUES (14, 'Can change import', 4, 'change_import');
INSERT INTO public.auth_permission VALUES (15, 'Can delete import', 4, 'delete_import');
INSERT INTO public.auth_permission VALUES (16, 'Can view import', 4, 'view_import');
INSERT INTO public.auth_permission VALUES (17, 'Can add upload part', 5, 'add_uploadpart');
INSERT INTO public.auth_permission VALUES (18, 'Can change upload part', 5, 'change_uploadpart');
INSERT INTO public.auth_permission VALUES (19, 'Can delete upload part', 5, 'delete_uploadpart');
INSERT INTO public.auth_permission VALUES (20, 'Can view upload part', 5, 'view_uploadpart');
INSERT INTO public.auth_permission VALUES (21, 'Can add product', 6, 'add_product');
INSERT INTO public.auth_permission VALUES (22, 'Can change product', 6, 'change_product');
INSERT INTO public.auth_permission VALUES (23, 'Can delete product', 6, 'delete_product');
INSERT INTO public.auth_permission VALUES (24, 'Can view product', 6, 'view_product');
INSERT INTO public.auth_permission VALUES (25, 'Can add hidden product', 7, 'add_hiddenproduct');
INSERT INTO public.auth_permission VALUES (26, 'Can change hidden product', 7, 'change_hiddenproduct');
INSERT INTO public.auth_permission VALUES (27, 'Can delete hidden product', 7, 'delete_hiddenproduct');
INSERT INTO public.auth_permission VALUES (28, 'Can view hidden product', 7, 'view_hiddenproduct');
INSERT INTO public.auth_permission VALUES (29, 'Can add store index', 8, 'add_storeindex');
INSERT INTO public.auth_permission VALUES (30, 'Can change store index', 8, 'change_storeindex');
INSERT INTO public.auth_permission VALUES (31, 'Can delete store index', 8, 'delete_storeindex');
INSERT INTO public.auth_permission VALUES (32, 'Can view store index', 8, 'view_storeindex');
INSERT INTO public.auth_permission VALUES (33, 'Can add vector', 9, 'add_vector');
INSERT INTO public.auth_permission VALUES (34, 'Can change vector', 9, 'change_vector');
INSERT INTO public.auth_permission VALUES (35, 'Can delete vector', 9, 'delete_vector');
INSERT INTO public.auth_permission VALUES (36, 'Can view vector', 9, 'view_vector');
INSERT INTO public.auth_permission VALUES (37, 'Can view tool', 10, 'view_tool');
INSERT INTO public.auth_permission VALUES (38, 'Can reset a tool or switch it off', 10, 'reset_tool');
INSERT INTO public.auth_permission VALUES (39, 'Can probe, drill and send a test alert', 10, 'test_tool');
INSERT INTO public.auth_permission VALUES (40, 'Can add incident', 13, 'add_incident');
INSERT INTO public.auth_permission VALUES (41, 'Can change incident', 13, 'change_incident');
INSERT INTO public.auth_permission VALUES (42, 'Can delete incident', 13, 'delete_incident');
INSERT INTO public.auth_permission VALUES (43, 'Can view incident', 13, 'view_incident');
INSERT INTO public.auth_permission VALUES (44, 'Can add cause', 14, 'add_cause');
INSERT INTO public.auth_permission VALUES (45, 'Can change cause', 14, 'change_cause');
INSERT INTO public.auth_permission VALUES (46, 'Can delete cause', 14, 'delete_cause');
INSERT INTO public.auth_permission VALUES (47, 'Can view cause', 14, 'view_cause');
INSERT INTO public.auth_permission VALUES (48, 'Can view alert', 17, 'view_alert');
INSERT INTO public.auth_permission VALUES (49, 'Can add embed', 19, 'add_embed');
INSERT INTO public.auth_permission VALUES (50, 'Can change embed', 19, 'change_embed');
INSERT INTO public.auth_permission VALUES (51, 'Can delete embed', 19, 'delete_embed');
INSERT INTO public.auth_permission VALUES (52, 'Can view embed', 19, 'view_embed');
INSERT INTO public.auth_permission VALUES (53, 'Can add log entry', 22, 'add_logentry');
INSERT INTO public.auth_permission VALUES (54, 'Can change log entry', 22, 'change_logentry');
INSERT INTO public.auth_permission VALUES (55, 'Can delete log entry', 22, 'delete_logentry');
INSERT INTO public.auth_permission VALUES (56, 'Can view log entry', 22, 'view_logentry');
INSERT INTO public.auth_permission VALUES (57, 'Can add permission', 23, 'add_permission');
INSERT INTO public.auth_permission VALUES (58, 'Can change permission', 23, 'change_permission');
INSERT INTO public.auth_permission VALUES (59, 'Can delete permission', 23, 'delete_permission');
INSERT INTO public.auth_permission VALUES (60, 'Can view permission', 23, 'view_permission');
INSERT INTO public.auth_permission VALUES (61, 'Can add group', 24, 'add_group');
INSERT INTO public.auth_permission VALUES (62, 'Can change group', 24, 'change_group');
INSERT INTO public.auth_permission VALUES (63, 'Can delete group', 24, 'delete_group');
INSERT INTO public.auth_permission VALUES (64, 'Can view group', 24, 'view_group');
INSERT INTO public.auth_permission VALUES (65, 'Can add user', 25, 'add_user');
INSERT INTO public.auth_permission VALUES (66, 'Can change user', 25, 'change_user');
INSERT INTO public.auth_permission VALUES (67, 'Can delete user', 25, 'delete_user');
INSERT INTO public.auth_permission VALUES (68, 'Can view user', 25, 'view_user');
INSERT INTO public.auth_permission VALUES (69, 'Can add content type', 26, 'add_contenttype');
INSERT INTO public.auth_permission VALUES (70, 'Can change content type', 26, 'change_contenttype');
INSERT INTO public.auth_permission VALUES (71, 'Can delete content type', 26, 'delete_contenttype');
INSERT INTO public.auth_permission VALUES (72, 'Can view content type', 26, 'view_contenttype');
INSERT INTO public.auth_permission VALUES (73, 'Can add session', 27, 'add_session');
INSERT INTO public.auth_permission VALUES (74, 'Can change session', 27, 'change_session');
INSERT INTO public.auth_permission VALUES (75, 'Can delete session', 27, 'delete_session');
INSERT INTO public.auth_permission VALUES (76, 'Can view session', 27, 'view_session');
INSERT INTO public.auth_permission VALUES (77, 'Can add procrastinate event', 28, 'add_procrastinateevent');
INSERT INTO public.auth_permission VALUES (78, 'Can change procrastinate event', 28, 'change_procrastinateevent');
INSERT INTO public.auth_permission VALUES (79, 'Can delete procrastinate event', 28, 'delete_procrastinateevent');
INSERT INTO public.auth_permission VALUES (80, 'Can view procrastinate event', 28, 'view_procrastinateevent');
INSERT INTO public.auth_permission VALUES (81, 'Can add procrastinate job', 29, 'add_procrastinatejob');
INSERT INTO public.auth_permission VALUES (82, 'Can change procrastinate job', 29, 'change_procrastinatejob');
INSERT INTO public.auth_permission VALUES (83, 'Can delete procrastinate job', 29, 'delete_procrastinatejob');
INSERT INTO public.auth_permission VALUES (84, 'Can view procrastinate job', 29, 'view_procrastinatejob');
INSERT INTO public.auth_permission VALUES (85, 'Can add procrastinate periodic defer', 30, 'add_procrastinateperiodicdefer');
INSERT INTO public.auth_permission VALUES (86, 'Can change procrastinate periodic defer', 30, 'change_procrastinateperiodicdefer');
INSERT INTO public.auth_permission VALUES (87, 'Can delete procrastinate periodic defer', 30, 'delete_procrastinateperiodicdefer');
INSERT INTO public.auth_permission VALUES (88, 'Can view procrastinate periodic defer', 30, 'view_procrastinateperiodicdefer');
INSERT INTO public.auth_permission VALUES (89, 'Can add procrastinate worker', 31, 'add_procrastinateworker');
INSERT INTO public.auth_permission VALUES (90, 'Can change procrastinate worker', 31, 'change_procrastinateworker');
INSERT INTO public.auth_permission VALUES (91, 'Can delete procrastinate worker', 31, 'delete_procrastinateworker');
INSERT INTO public.auth_permission VALUES (92, 'Can view procrastinate worker', 31, 'view_procrastinateworker');
INSERT INTO public.auth_permission VALUES (93, 'Can add access attempt', 32, 'add_accessattempt');
INSERT INTO public.auth_permission VALUES (94, 'Can change access attempt', 32, 'change_accessattempt');
INSERT INTO public.auth_permission VALUES (95, 'Can delete access attempt', 32, 'delete_accessattempt');
INSERT INTO public.auth_permission VALUES (96, 'Can view access attempt', 32, 'view_accessattempt');
INSERT INTO public.auth_permission VALUES (97, 'Can add access log', 33, 'add_accesslog');
INSERT INTO public.auth_permission VALUES (98, 'Can change access log', 33, 'change_accesslog');
INSERT INTO public.auth_permission VALUES (99, 'Can delete access log', 33, 'delete_accesslog');
INSERT INTO public.auth_permission VALUES (100, 'Can view access log', 33, 'view_accesslog');
INSERT INTO public.auth_permission VALUES (101, 'Can add access failure', 34, 'add_accessfailurelog');
INSERT INTO public.auth_permission VALUES (102, 'Can change access failure', 34, 'change_accessfailurelog');
INSERT INTO public.auth_permission VALUES (103, 'Can delete access failure', 34, 'delete_accessfailurelog');
INSERT INTO public.auth_permission VALUES (104, 'Can view access failure', 34, 'view_accessfailurelog');
INSERT INTO public.auth_permission VALUES (105, 'Can add access attempt expiration', 35, 'add_accessattemptexpiration');
INSERT INTO public.auth_permission VALUES (106, 'Can change access attempt expiration', 35, 'change_accessattemptexpiration');
INSERT INTO public.auth_permission VALUES (107, 'Can delete access attempt expiration', 35, 'delete_accessattemptexpiration');
INSERT INTO public.auth_permission VALUES (108, 'Can view access attempt expiration', 35, 'view_accessattemptexpiration');
INSERT INTO public.auth_user VALUES (2, 'pbkdf2_sha256$1000000$popBg1XblLfsUGdqTR8BwV$AoNBWreiygZpRsgPlHg1AOXVQSySuhZkwhffVb/hU+s=', NULL, false, 'olga', '', '', '', true, true, '2026-12-25 18:57:51.770689+00');
INSERT INTO public.auth_user VALUES (3, 'pbkdf2_sha256$1000000$kNUqZwlUXhadzEQMSHK7UC$zm2Zcn7h4MVUApx8SiL18mTfFgmycqyACJvEbiZXOXY=', NULL, false, 'rui', '', '', '', true, true, '2026-12-25 18:57:52.669381+00');
INSERT INTO public.auth_user VALUES (1, 'pbkdf2_sha256$1000000$vdV7c0bInurxpQbhzZnZr8$yBrA+CL9VuMHeCxPpv4sgIwhpPc9rpWpSBH+qUxECmg=', '2026-12-25 18:58:04.530772+00', true, 'sam', '', '', '', true, true, '2026-12-25 18:57:50.778502+00');
INSERT INTO public.auth_user_groups VALUES (1, 2, 1);
INSERT INTO public.auth_user_groups VALUES (2, 3, 2);
INSERT INTO public.catalog_hiddenproduct VALUES (1, 'unicorn-night-light', 1);
INSERT INTO public.catalog_import VALUES (1, 'toys.csv', 'done', 100, '', '', '', '{}', '[{"field": "id", "label": "id", "examples": ["unicorn-plush-toy", "unicorn-jigsaw-puzzle", "unicorn-craft-kit"]}, {"field": "title", "label": "title", "examples": ["Unicorn Plush Toy", "Unicorn Jigsaw Puzzle", "Unicorn Craft Kit"]}, {"field": "price", "label": "price", "examples": ["22.50", "21.50", "20.50"]}, {"field": "currency", "label": "currency", "examples": ["USD"]}, {"field": "link", "label": "link", "examples": ["https://shop.example/unicorn-plush-toy", "https://shop.example/unicorn-jigsaw-puzzle", "https://shop.example/unicorn-craft-kit"]}, {"field": "image", "label": "image", "examples": ["https://shop.example/unicorn-plush-toy.jpg", "https://shop.example/unicorn-jigsaw-puzzle.jpg", "https://shop.example/unicorn-craft-kit.jpg"]}]', '{"added": 10, "notes": [], "format": "Product sheet", "lowest": "$13.50", "highest": "$22.50", "removed": 0, "samples": [{"was": "", "price": "$22.50", "title": "Unicorn Plush Toy", "sold_out": false, "image_url": "https://shop.example/unicorn-plush-toy.jpg", "purchase_url": "https://shop.example/unicorn-plush-toy"}, {"was": "", "price": "$21.50", "title": "Unicorn Jigsaw Puzzle", "sold_out": false, "image_url": "https://shop.example/unicorn-jigsaw-puzzle.jpg", "purchase_url": "https://shop.example/unicorn-jigsaw-puzzle"}, {"was": "", "price": "$20.50", "title": "Unicorn Craft Kit", "sold_out": false, "image_url": "https://shop.example/unicorn-craft-kit.jpg", "purchase_url": "https://shop.example/unicorn-craft-kit"}, {"was": "", "price": "$19.50", "title": "Unicorn Board Game", "sold_out": false, "image_url": "https://shop.example/unicorn-board-game.jpg", "purchase_url": "https://shop.example/unicorn-board-game"}, {"was": "", "price": "$18.50", "title": "Unicorn Backpack", "sold_out": false, "image_url": "https://shop.example/unicorn-backpack.jpg", "purchase_url": "https://shop.example/unicorn-backpack"}, {"was": "", "price": "$17.50", "title": "Unicorn Picture Book", "sold_out": false, "image_url": "https://shop.example/unicorn-picture-book.jpg", "purchase_url": "https://shop.example/unicorn-picture-book"}, {"was": "", "price": "$16.50", "title": "Unicorn Umbrella", "sold_out": false, "image_url": "https://shop.example/unicorn-umbrella.jpg", "purchase_url": "https://shop.example/unicorn-umbrella"}, {"was": "", "price": "$15.50", "title": "Unicorn Kite", "sold_out": false, "image_url": "https://shop.example/unicorn-kite.jpg", "purchase_url": "https://shop.example/unicorn-kite"}, {"was": "", "price": "$14.50", "title": "Unicorn Tea Set", "sold_out": false, "image_url": "https://shop.example/unicorn-tea-set.jpg", "purchase_url": "https://shop.example/unicorn-tea-set"}, {"was": "", "price": "$13.50", "title": "Unicorn Night Light", "sold_out": false, "image_url": "https://shop.example/unicorn-night-light.jpg", "purchase_url": "https://shop.example/unicorn-night-light"}], "skipped": 0, "products": 10, "repriced": 0, "sold_out": 0, "without_picture": 0}', '[]', '2026-12-25 18:57:48.815798+00', '2026-12-25 18:57:48.871131+00', 1);
INSERT INTO public.catalog_import VALUES (2, 'kites.csv', 'reading', 0, '', '', '', '{}', '[]', '{}', '[]', '2026-12-25 18:58:06.6771+00', '2026-12-25 18:58:06.676837+00', 2);
INSERT INTO public.catalog_product VALUES (1, 1, 'unicorn-plush-toy', 'Unicorn Plush Toy', '', 22.500, 'USD', NULL, NULL, NULL, 'https://shop.example/unicorn-plush-toy.jpg', 'https://shop.example/unicorn-plush-toy', NULL, false, '', '', NULL, NULL, '', '', '[]', 1);
INSERT INTO public.catalog_product VALUES (2, 1, 'unicorn-jigsaw-puzzle', 'Unicorn Jigsaw Puzzle', '', 21.500, 'USD', NULL, NULL, NULL, 'https://shop.example/unicorn-jigsaw-puzzle.jpg', 'https://shop.example/unicorn-jigsaw-puzzle', NULL, false, '', '', NULL, NULL, '', '', '[]', 1);
INSERT INTO public.catalog_product VALUES (3, 1, 'unicorn-craft-kit', 'Unicorn Craft Kit', '', 20.500, 'USD', NULL, NULL, NULL, 'https://shop.example/unicorn-craft-kit.jpg', 'https://shop.example/unicorn-craft-kit', NULL, false, '', '', NULL, NULL, '', '', '[]', 1);
INSERT INTO public.catalog_product VALUES (4, 1, 'unicorn-board-game', 'Unicorn Board Game', '', 19.500, 'USD', NULL, NULL, NULL, 'https://shop.example/unicorn-board-game.jpg', 'https://shop.example/unicorn-board-game', NULL, false, '', '', NULL, NULL, '', '', '[]', 1);
INSERT INTO public.catalog_product VALUES (5, 1, 'unicorn-backpack', 'Unicorn Backpack', '', 18.500, 'USD', NULL, NULL, NULL, 'https://shop.example/unicorn-backpack.jpg', 'https://shop.example/unicorn-backpack', NULL, false, '', '', NULL, NULL, '', '', '[]', 1);
INSERT INTO public.catalog_product VALUES (6, 1, 'unicorn-picture-book', 'Unicorn Picture Book', '', 17.500, 'USD', NULL, NULL, NULL, 'https://shop.example/unicorn-picture-book.jpg', 'https://shop.example/unicorn-picture-book', NULL, false, '', '', NULL, NULL, '', '', '[]', 1);
INSERT INTO public.catalog_product VALUES (7, 1, 'unicorn-umbrella', 'Unicorn Umbrella', '', 16.500, 'USD', NULL, NULL, NULL, 'https://shop.example/unicorn-umbrella.jpg', 'https://shop.example/unicorn-umbrella', NULL, false, '', '', NULL, NULL, '', '', '[]', 1);
INSERT INTO public.catalog_product VALUES (8, 1, 'unicorn-kite', 'Unicorn Kite', '', 15.500, 'USD', NULL, NULL, NULL, 'https://shop.example/unicorn-kite.jpg', 'https://shop.example/unicorn-kite', NULL, false, '', '', NULL, NULL, '', '', '[]', 1);
INSERT INTO public.catalog_product VALUES (9, 1, 'unicorn-tea-set', 'Unicorn Tea Set', '', 14.500, 'USD', NULL, NULL, NULL, 'https://shop.example/unicorn-tea-set.jpg', 'https://shop.example/unicorn-tea-set', NULL, false, '', '', NULL, NULL, '', '', '[]', 1);
INSERT INTO public.catalog_product VALUES (10, 1, 'unicorn-night-light', 'Unicorn Night Light', '', 13.500, 'USD', NULL, NULL, NULL, 'https://shop.example/unicorn-night-light.jpg', 'https://shop.example/unicorn-night-light', NULL, false, '', '', NULL, NULL, '', '', '[]', 1);
INSERT INTO public.catalog_store VALUES (1, 'Toys', '', '', '[]', NULL, NULL, '{}', '', 6, '2026-12-25 18:57:48.813835+00', 1, 1, '2026-12-25 18:57:48.825583+00');
INSERT INTO public.catalog_store VALUES (2, 'Kites', '', '', '[]', NULL, NULL, '{}', '', 6, '2026-12-25 18:58:06.675337+00', 0, 0, NULL);
INSERT INTO public.catalog_uploadpart VALUES (1, '\x69642c7469746c652c70726963652c63757272656e63792c6c696e6b2c696d6167650a626f782d6b6974652c426f78204b6974652c32322e35302c5553442c68747470733a2f2f73686f702e6578616d706c652f626f782d6b6974652c68747470733a2f2f73686f702e6578616d706c652f626f782d6b6974652e6a70670a7374756e742d6b6974652c5374756e74204b6974652c32312e35302c5553442c68747470733a2f2f73686f702e6578616d706c652f7374756e742d6b6974652c68747470733a2f2f73686f702e6578616d706c652f7374756e742d6b6974652e6a70670a', 2);
INSERT INTO public.django_admin_log VALUES (1, '2026-12-25 18:58:04.690792+00', '1', 'Toy Corner', 1, '[{"added": {}}]', 19, 1);
INSERT INTO public.django_admin_log VALUES (2, '2026-12-25 18:58:06.543541+00', '1', 'model: server error', 2, '[{"changed": {"fields": ["Write-up"]}}, {"added": {"name": "cause", "object": "An outage at the provider"}}]', 13, 1);
INSERT INTO public.django_content_type VALUES (1, 'runs', 'run');
INSERT INTO public.django_content_type VALUES (2, 'runs', 'checkpoint');
INSERT INTO public.django_content_type VALUES (3, 'catalog', 'store');
INSERT INTO public.django_content_type VALUES (4, 'catalog', 'import');
INSERT INTO public.django_content_type VALUES (5, 'catalog', 'uploadpart');
INSERT INTO public.django_content_type VALUES (6, 'catalog', 'product');
INSERT INTO public.django_content_type VALUES (7, 'catalog', 'hiddenproduct');
INSERT INTO public.django_content_type VALUES (8, 'search', 'storeindex');
INSERT INTO public.django_content_type VALUES (9, 'search', 'vector');
INSERT INTO public.django_content_type VALUES (10, 'health', 'tool');
INSERT INTO public.django_content_type VALUES (11, 'health', 'statechange');
INSERT INTO public.django_content_type VALUES (12, 'health', 'hourofcalls');
INSERT INTO public.django_content_type VALUES (13, 'health', 'incident');
INSERT INTO public.django_content_type VALUES (14, 'health', 'cause');
INSERT INTO public.django_content_type VALUES (15, 'health', 'occurrence');
INSERT INTO public.django_content_type VALUES (16, 'health', 'affectedrun');
INSERT INTO public.django_content_type VALUES (17, 'health', 'alert');
INSERT INTO public.django_content_type VALUES (18, 'health', 'chore');
INSERT INTO public.django_content_type VALUES (19, 'widget', 'embed');
INSERT INTO public.django_content_type VALUES (20, 'operations', 'retry');
INSERT INTO public.django_content_type VALUES (21, 'operations', 'tally');
INSERT INTO public.django_content_type VALUES (22, 'admin', 'logentry');
INSERT INTO public.django_content_type VALUES (23, 'auth', 'permission');
INSERT INTO public.django_content_type VALUES (24, 'auth', 'group');
INSERT INTO public.django_content_type VALUES (25, 'auth', 'user');
INSERT INTO public.django_content_type VALUES (26, 'contenttypes', 'contenttype');
INSERT INTO public.django_content_type VALUES (27, 'sessions', 'session');
INSERT INTO public.django_content_type VALUES (28, 'procrastinate', 'procrastinateevent');
INSERT INTO public.django_content_type VALUES (29, 'procrastinate', 'procrastinatejob');
INSERT INTO public.django_content_type VALUES (30, 'procrastinate', 'procrastinateperiodicdefer');
INSERT INTO public.django_content_type VALUES (31, 'procrastinate', 'procrastinateworker');
INSERT INTO public.django_content_type VALUES (32, 'axes', 'accessattempt');
INSERT INTO public.django_content_type VALUES (33, 'axes', 'accesslog');
INSERT INTO public.django_content_type VALUES (34, 'axes', 'accessfailurelog');
INSERT INTO public.django_content_type VALUES (35, 'axes', 'accessattemptexpiration');
INSERT INTO public.django_migrations VALUES (1, 'contenttypes', '0001_initial', '2026-12-25 18:57:47.972564+00');
INSERT INTO public.django_migrations VALUES (2, 'auth', '0001_initial', '2026-12-25 18:57:48.0083+00');
INSERT INTO public.django_migrations VALUES (3, 'admin', '0001_initial', '2026-12-25 18:57:48.021816+00');
INSERT INTO public.django_migrations VALUES (4, 'admin', '0002_logentry_remove_auto_add', '2026-12-25 18:57:48.029511+00');
INSERT INTO public.django_migrations VALUES (5, 'admin', '0003_logentry_add_action_flag_choices', '2026-12-25 18:57:48.037234+00');
INSERT INTO public.django_migrations VALUES (6, 'contenttypes', '0002_remove_content_type_name', '2026-12-25 18:57:48.055956+00');
INSERT INTO public.django_migrations VALUES (7, 'auth', '0002_alter_permission_name_max_length', '2026-12-25 18:57:48.064153+00');
INSERT INTO public.django_migrations VALUES (8, 'auth', '0003_alter_user_email_max_length', '2026-12-25 18:57:48.072227+00');
INSERT INTO public.django_migrations VALUES (9, 'auth', '0004_alter_user_username_opts', '2026-12-25 18:57:48.079868+00');
INSERT INTO public.django_migrations VALUES (10, 'auth', '0005_alter_user_last_login_null', '2026-12-25 18:57:48.088813+00');
INSERT INTO public.django_migrations VALUES (11, 'auth', '0006_require_contenttypes_0002', '2026-12-25 18:57:48.089709+00');
INSERT INTO public.django_migrations VALUES (12, 'auth', '0007_alter_validators_add_error_messages', '2026-12-25 18:57:48.097023+00');
INSERT INTO public.django_migrations VALUES (13, 'auth', '0008_alter_user_username_max_length', '2026-12-25 18:57:48.107019+00');
INSERT INTO public.django_migrations VALUES (14, 'auth', '0009_alter_user_last_name_max_length', '2026-12-25 18:57:48.115186+00');
INSERT INTO public.django_migrations VALUES (15, 'auth', '0010_alter_group_name_max_length', '2026-12-25 18:57:48.126565+00');
INSERT INTO public.django_migrations VALUES (16, 'auth', '0011_update_proxy_permissions', '2026-12-25 18:57:48.133326+00');
INSERT INTO public.django_migrations VALUES (17, 'auth', '0012_alter_user_first_name_max_length', '2026-12-25 18:57:48.141424+00');
INSERT INTO public.django_migrations VALUES (18, 'axes', '0001_initial', '2026-12-25 18:57:48.149603+00');
INSERT INTO public.django_migrations VALUES (19, 'axes', '0002_auto_20151217_2044', '2026-12-25 18:57:48.1695+00');
INSERT INTO public.django_migrations VALUES (20, 'axes', '0003_auto_20160322_0929', '2026-12-25 18:57:48.181796+00');
INSERT INTO public.django_migrations VALUES (21, 'axes', '0004_auto_20181024_1538', '2026-12-25 18:57:48.194276+00');
INSERT INTO public.django_migrations VALUES (22, 'axes', '0005_remove_accessattempt_trusted', '2026-12-25 18:57:48.19735+00');
INSERT INTO public.django_migrations VALUES (23, 'axes', '0006_remove_accesslog_trusted', '2026-12-25 18:57:48.200151+00');
INSERT INTO public.django_migrations VALUES (24, 'axes', '0007_alter_accessattempt_unique_together', '2026-12-25 18:57:48.213833+00');
INSERT INTO public.django_migrations VALUES (25, 'axes', '0008_accessfailurelog', '2026-12-25 18:57:48.220812+00');
INSERT INTO public.django_migrations VALUES (26, 'axes', '0009_add_session_hash', '2026-12-25 18:57:48.224166+00');
INSERT INTO public.django_migrations VALUES (27, 'axes', '0010_accessattemptexpiration', '2026-12-25 18:57:48.229424+00');
INSERT INTO public.django_migrations VALUES (28, 'catalog', '0001_initial', '2026-12-25 18:57:48.341749+00');
INSERT INTO public.django_migrations VALUES (29, 'health', '0001_initial', '2026-12-25 18:57:48.40407+00');
INSERT INTO public.django_migrations VALUES (30, 'runs', '0001_initial', '2026-12-25 18:57:48.424055+00');
INSERT INTO public.django_migrations VALUES (31, 'operations', '0001_initial', '2026-12-25 18:57:48.437052+00');
INSERT INTO public.django_migrations VALUES (32, 'procrastinate', '0001_initial', '2026-12-25 18:57:48.448751+00');
INSERT INTO public.django_migrations VALUES (33, 'procrastinate', '0002_drop_started_at_column', '2026-12-25 18:57:48.451161+00');
INSERT INTO public.django_migrations VALUES (34, 'procrastinate', '0003_drop_started_at_column', '2026-12-25 18:57:48.452975+00');
INSERT INTO public.django_migrations VALUES (35, 'procrastinate', '0004_drop_procrastinate_version_table', '2026-12-25 18:57:48.455027+00');
INSERT INTO public.django_migrations VALUES (36, 'procrastinate', '0005_fix_procrastinate_fetch_job', '2026-12-25 18:57:48.457129+00');
INSERT INTO public.django_migrations VALUES (37, 'procrastinate', '0006_fix_trigger_status_events_insert', '2026-12-25 18:57:48.458649+00');
INSERT INTO public.django_migrations VALUES (38, 'procrastinate', '0007_add_queueing_lock_column', '2026-12-25 18:57:48.460547+00');
INSERT INTO public.django_migrations VALUES (39, 'procrastinate', '0008_close_fetch_job_race_condition', '2026-12-25 18:57:48.463061+00');
INSERT INTO public.django_migrations VALUES (40, 'procrastinate', '0009_add_defer_job_function', '2026-12-25 18:57:48.465023+00');
INSERT INTO public.django_migrations VALUES (41, 'procrastinate', '0010_add_procrastinate_periodic_defers', '2026-12-25 18:57:48.468787+00');
INSERT INTO public.django_migrations VALUES (42, 'procrastinate', '0011_add_foreign_key_index', '2026-12-25 18:57:48.470491+00');
INSERT INTO public.django_migrations VALUES (43, 'procrastinate', '0012_add_locks_to_periodic_defer', '2026-12-25 18:57:48.473128+00');
INSERT INTO public.django_migrations VALUES (44, 'procrastinate', '0013_fix_procrastinate_defer_periodic_job', '2026-12-25 18:57:48.475007+00');
INSERT INTO public.django_migrations VALUES (45, 'procrastinate', '0014_add_finish_job_and_retry_job_functions', '2026-12-25 18:57:48.476435+00');
INSERT INTO public.django_migrations VALUES (46, 'procrastinate', '0015_add_trigger_on_job_deletion', '2026-12-25 18:57:48.477825+00');
INSERT INTO public.django_migrations VALUES (47, 'procrastinate', '0016_delete_finished_jobs', '2026-12-25 18:57:48.479172+00');
INSERT INTO public.django_migrations VALUES (48, 'procrastinate', '0017_add_checks_to_finish_job', '2026-12-25 18:57:48.480567+00');
INSERT INTO public.django_migrations VALUES (49, 'procrastinate', '0018_add_checks_to_retry_job', '2026-12-25 18:57:48.481897+00');
INSERT INTO public.django_migrations VALUES (50, 'procrastinate', '0019_fix_finish_job_compat_issue', '2026-12-25 18:57:48.483312+00');
INSERT INTO public.django_migrations VALUES (51, 'procrastinate', '0020_add_index_on_procrastinate_jobs', '2026-12-25 18:57:48.485272+00');
INSERT INTO public.django_migrations VALUES (52, 'procrastinate', '0021_add_kwargs_to_defer_periodic_job', '2026-12-25 18:57:48.488004+00');
INSERT INTO public.django_migrations VALUES (53, 'procrastinate', '0022_null_locks_excluded', '2026-12-25 18:57:48.489952+00');
INSERT INTO public.django_migrations VALUES (54, 'procrastinate', '0023_remove_old_finish_job_function', '2026-12-25 18:57:48.491752+00');
INSERT INTO public.django_migrations VALUES (55, 'procrastinate', '0024_job_id_bigint', '2026-12-25 18:57:48.496342+00');
INSERT INTO public.django_migrations VALUES (56, 'procrastinate', '0025_add_models', '2026-12-25 18:57:48.501555+00');
INSERT INTO public.django_migrations VALUES (57, 'procrastinate', '0026_add_job_priority', '2026-12-25 18:57:48.506109+00');
INSERT INTO public.django_migrations VALUES (58, 'procrastinate', '0027_add_periodic_job_priority', '2026-12-25 18:57:48.507913+00');
INSERT INTO public.django_migrations VALUES (59, 'procrastinate', '0028_add_cancel_states', '2026-12-25 18:57:48.514152+00');
INSERT INTO public.django_migrations VALUES (60, 'procrastinate', '0029_add_additional_params_to_retry_job', '2026-12-25 18:57:48.516035+00');
INSERT INTO public.django_migrations VALUES (61, 'procrastinate', '0030_alter_procrastinateevent_options', '2026-12-25 18:57:48.518261+00');
INSERT INTO public.django_migrations VALUES (62, 'procrastinate', '0031_add_indexes_for_fetch_job', '2026-12-25 18:57:48.520977+00');
INSERT INTO public.django_migrations VALUES (63, 'procrastinate', '0032_pre_cancel_notification', '2026-12-25 18:57:48.527144+00');
INSERT INTO public.django_migrations VALUES (64, 'procrastinate', '0033_post_cancel_notification', '2026-12-25 18:57:48.538826+00');
INSERT INTO public.django_migrations VALUES (65, 'procrastinate', '0034_pre_add_heartbeat', '2026-12-25 18:57:48.546548+00');
INSERT INTO public.django_migrations VALUES (66, 'procrastinate', '0035_post_add_heartbeat', '2026-12-25 18:57:48.548364+00');
INSERT INTO public.django_migrations VALUES (67, 'procrastinate', '0036_add_worker_model', '2026-12-25 18:57:48.552867+00');
INSERT INTO public.django_migrations VALUES (68, 'procrastinate', '0037_pre_batch_defer_jobs', '2026-12-25 18:57:48.555376+00');
INSERT INTO public.django_migrations VALUES (69, 'procrastinate', '0038_post_batch_defer_jobs', '2026-12-25 18:57:48.556931+00');
INSERT INTO public.django_migrations VALUES (70, 'procrastinate', '0039_pre_priority_lock_fetch_job', '2026-12-25 18:57:48.558639+00');
INSERT INTO public.django_migrations VALUES (71, 'procrastinate', '0040_pre_retry_failed_job', '2026-12-25 18:57:48.560226+00');
INSERT INTO public.django_migrations VALUES (72, 'procrastinate', '0041_post_retry_failed_job', '2026-12-25 18:57:48.562055+00');
INSERT INTO public.django_migrations VALUES (73, 'search', '0001_initial', '2026-12-25 18:57:48.580763+00');
INSERT INTO public.django_migrations VALUES (74, 'sessions', '0001_initial', '2026-12-25 18:57:48.586085+00');
INSERT INTO public.django_migrations VALUES (75, 'widget', '0001_initial', '2026-12-25 18:57:48.591484+00');
INSERT INTO public.django_session VALUES ('pq6e7c5ila2c2lvo9jeltlsmimsnerxm', '.eJxVjMsOwiAQRf-FtSE8Siku3fsNZGBmpGogKe3K-O_apAvd3nPOfYkI21ri1mmJM4qz0OL0uyXID6o7wDvUW5O51XWZk9wVedAurw3peTncv4MCvXxroygzWZXQjGPwKWkGhAm8Y-cH0EA6eOuIJsMeFQ_MiIbIGjLBKi3eHwluOL4:1xhAUO:ZhgfD4B1fGHhQfXrP_rb7kN9Y2ziOEjRPw_Jqlwiqio', '2027-01-08 18:58:04.53454+00');
INSERT INTO public.health_affectedrun VALUES (1, '9d4c6046a636d93ed9e94a9b937bee10', 1);
INSERT INTO public.health_cause VALUES (1, 'An outage at the provider', 'Open its status page.', 'Wait, then reset the tool.', '2026-12-25 18:58:06.540035+00', 1);
INSERT INTO public.health_chore VALUES ('tidy', '2026-12-25 18:58:03.180218+00');
INSERT INTO public.health_hourofcalls VALUES (1, 'filter_and_score_gifts', 499506, 2, 0, 0.0006738349999295679);
INSERT INTO public.health_hourofcalls VALUES (2, 'format_gift_cards', 499506, 2, 0, 0.001576109000041015);
INSERT INTO public.health_hourofcalls VALUES (3, 'model', 499506, 11, 1, 0.5131342110000787);
INSERT INTO public.health_hourofcalls VALUES (4, 'save_profile', 499506, 3, 0, 0.005694746000017403);
INSERT INTO public.health_hourofcalls VALUES (5, 'search_gifts', 499506, 3, 0, 0.028824010000050748);
INSERT INTO public.health_hourofcalls VALUES (6, 'search_gifts_local_store', 499506, 3, 0, 0.13480974999998807);
INSERT INTO public.health_incident VALUES (1, 'model:server_error:8275a40377', 'model', 'server_error', 'HTTP #: {"error": "No answer from <address> api_key=[secret]"}', 'open', 1, 1, '2026-12-25 18:58:05.879558+00', '2026-12-25 18:58:05.88117+00', NULL, '', 'The provider was down for an hour.');
INSERT INTO public.health_occurrence VALUES (1, 1, 1, '2026-12-25 18:58:05.88117+00', '9d4c6046a636d93ed9e94a9b937bee10', 'HTTP 503: {"error": "No answer from db-7.planted.invalid api_key=[secret]"}', 1);
INSERT INTO public.health_statechange VALUES (1, 'tripped', '2026-12-25 18:58:05.901046+00', 'the breaker', 'It failed repeatedly, and then the canary failed too.
server_error: HTTP 503: {"error": "No answer from db-7.planted.invalid api_key=[secret]"}', NULL, 1, 'model');
INSERT INTO public.health_tool VALUES ('model', 'tripped', '2026-12-25 18:58:05.901046+00', '2026-12-25 18:58:05.901046+00', 1, '[1798225085.873786]', 'server_error: HTTP 503: {"error": "No answer from db-7.planted.invalid api_key=[secret]"}', '2026-12-25 18:58:05.873786+00', NULL, NULL, NULL, NULL, '', false, 1);
INSERT INTO public.operations_tally VALUES (21, 'tool_seconds', 'search_gifts', '0.05', 1);
INSERT INTO public.operations_tally VALUES (8, 'step_seconds', 'search', '0.1', 2);
INSERT INTO public.operations_tally VALUES (46, 'tool_seconds', 'search_gifts', '0.025', 1);
INSERT INTO public.operations_tally VALUES (23, 'tool_seconds', 'search_gifts_local_store', '0.1', 2);
INSERT INTO public.operations_tally VALUES (1, 'daily_tokens', '2026-12-25', '', 1200);
INSERT INTO public.operations_tally VALUES (52, 'step_seconds', 'collect_profile', '0.01', 4);
INSERT INTO public.operations_tally VALUES (2, 'step_seconds', 'collect_profile', '0.25', 3);
INSERT INTO public.operations_tally VALUES (3, 'step_seconds', 'collect_profile', 'sum', 0.4836184100003038);
INSERT INTO public.operations_tally VALUES (4, 'step_seconds', 'filter', '0.01', 3);
INSERT INTO public.operations_tally VALUES (5, 'step_seconds', 'filter', 'sum', 0.013836030999925697);
INSERT INTO public.operations_tally VALUES (6, 'step_seconds', 'format', '0.01', 3);
INSERT INTO public.operations_tally VALUES (7, 'step_seconds', 'format', 'sum', 0.01772722399994109);
INSERT INTO public.operations_tally VALUES (59, 'step_seconds', 'search', '0.01', 1);
INSERT INTO public.operations_tally VALUES (60, 'step_seconds', 'search', '0.025', 1);
INSERT INTO public.operations_tally VALUES (9, 'step_seconds', 'search', 'sum', 0.15221189699980187);
INSERT INTO public.operations_tally VALUES (10, 'tokens', 'in', '', 1000);
INSERT INTO public.operations_tally VALUES (11, 'tokens', 'out', '', 200);
INSERT INTO public.operations_tally VALUES (64, 'tool_seconds', 'ask_user', '0.01', 1);
INSERT INTO public.operations_tally VALUES (65, 'tool_seconds', 'ask_user', 'sum', 0.0002404390000378953);
INSERT INTO public.operations_tally VALUES (12, 'tool_seconds', 'filter_and_score_gifts', '0.01', 3);
INSERT INTO public.operations_tally VALUES (13, 'tool_seconds', 'filter_and_score_gifts', 'sum', 0.009674662999998418);
INSERT INTO public.operations_tally VALUES (14, 'tool_seconds', 'format_gift_cards', '0.01', 3);
INSERT INTO public.operations_tally VALUES (15, 'tool_seconds', 'format_gift_cards', 'sum', 0.007107200000007197);
INSERT INTO public.operations_tally VALUES (16, 'tool_seconds', 'model', '0.01', 8);
INSERT INTO public.operations_tally VALUES (17, 'tool_seconds', 'model', '0.25', 3);
INSERT INTO public.operations_tally VALUES (18, 'tool_seconds', 'model', 'sum', 0.5390317259999051);
INSERT INTO public.operations_tally VALUES (19, 'tool_seconds', 'save_profile', '0.01', 5);
INSERT INTO public.operations_tally VALUES (20, 'tool_seconds', 'save_profile', 'sum', 0.0066519929999913074);
INSERT INTO public.operations_tally VALUES (75, 'tool_seconds', 'search_gifts', '0.01', 2);
INSERT INTO public.operations_tally VALUES (22, 'tool_seconds', 'search_gifts', 'sum', 0.05251539899995805);
INSERT INTO public.operations_tally VALUES (77, 'tool_seconds', 'search_gifts_local_store', '0.025', 2);
INSERT INTO public.operations_tally VALUES (24, 'tool_seconds', 'search_gifts_local_store', 'sum', 0.16183840900015412);
INSERT INTO public.operations_tally VALUES (25, 'turns', 'completed', '', 3);
INSERT INTO public.operations_tally VALUES (80, 'turns', 'needs_input', '', 1);
INSERT INTO public.procrastinate_events VALUES (15, 8, 'deferred', '2026-12-25 18:58:05.554743+00');
INSERT INTO public.procrastinate_events VALUES (16, 8, 'started', '2026-12-25 18:58:05.559164+00');
INSERT INTO public.procrastinate_events VALUES (23, 12, 'deferred', '2026-12-25 18:58:06.680015+00');
INSERT INTO public.procrastinate_events VALUES (24, 13, 'deferred', '2026-12-25 18:58:06.726947+00');
INSERT INTO public.procrastinate_jobs VALUES (8, 'default', 'run', NULL, '{"run_id": "ec78d5b2adcd14e09f297187ddcc7a10"}', 'doing', NULL, 0, NULL, 1, false, 1);
INSERT INTO public.procrastinate_jobs VALUES (12, 'default', 'call', NULL, '{"args": [2], "path": "giftgenius.catalog.uploads.preview"}', 'todo', NULL, 0, NULL, 0, false, NULL);
INSERT INTO public.procrastinate_jobs VALUES (13, 'default', 'run', NULL, '{"run_id": "9dab88e5959778ecb67d0e1069a9fea4"}', 'todo', NULL, 0, NULL, 1, false, NULL);
INSERT INTO public.procrastinate_periodic_defers VALUES (1, 'scheduled', 1798225080, NULL, 'giftgenius.runs.tidy.tidy_runs');
INSERT INTO public.procrastinate_periodic_defers VALUES (2, 'scheduled', 1798225080, NULL, 'giftgenius.catalog.feeds.refresh_due_feeds');
INSERT INTO public.procrastinate_periodic_defers VALUES (4, 'scheduled', 1798225080, NULL, 'giftgenius.health.schedule.probe_if_due');
INSERT INTO public.procrastinate_periodic_defers VALUES (3, 'scheduled', 1798225080, NULL, 'giftgenius.catalog.tidy.tidy_imports');
INSERT INTO public.procrastinate_periodic_defers VALUES (6, 'recover', 1798225080, NULL, '');
INSERT INTO public.procrastinate_periodic_defers VALUES (5, 'scheduled', 1798225080, NULL, 'giftgenius.health.schedule.remind_if_due');
INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-25 18:58:03.068129+00');
INSERT INTO public.runs_checkpoint VALUES (1, 1, '{"turn": 1, "calls": [{"ran": true, "tool": "save_profile", "reply": {"facts": {"saved": {"age": 6, "gender": "female", "currency": "USD", "interests": ["unicorns"], "budget_max": "25", "relationship": "niece"}, "missing": [], "next_phase": "search"}, "candidate_ids": []}, "seconds": 0.001083595000011428, "symptom": null, "arguments": "{\"relationship\": \"niece\", \"age\": 6, \"interests\": [\"unicorns\"], \"budget_max\": 25, \"currency\": \"USD\"}"}], "phase": "collect_profile", "planner": "model", "seconds": 0.1273738980000303, "tokens_in": 100, "stopped_by": null, "tokens_out": 20, "skipped_tool": "", "model_seconds": 0.1254769930000066, "model_symptom": null}', '2026-12-25 18:57:58.151145+00', 'bb2c673b451e3e09e64002c51e7e4324');
INSERT INTO public.runs_checkpoint VALUES (2, 2, '{"turn": 1, "calls": [{"ran": true, "tool": "search_gifts", "reply": {"facts": {"found": 8}, "candidate_ids": ["idea:paint-your-own-unicorn", "idea:rainbow-mane-unicorn-plush", "idea:unicorn-colour-night-light", "idea:unicorn-garden-jar", "idea:unicorn-reusable-sticker-scenes", "idea:unicorn-glitterluck-game", "idea:unicorn-stable-playset", "idea:unicorn-sleeping-bag"]}, "seconds": 0.025590500000021166, "symptom": null, "arguments": "{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}"}, {"ran": true, "tool": "search_gifts_local_store", "reply": {"facts": {"found": 8}, "candidate_ids": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-night-light", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite", "store:1:unicorn-craft-kit", "store:1:unicorn-umbrella"]}, "seconds": 0.07388742200004117, "symptom": null, "arguments": "{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}"}], "phase": "search", "planner": "model", "seconds": 0.06701978399991049, "tokens_in": 100, "stopped_by": null, "tokens_out": 20, "skipped_tool": "", "model_seconds": 0.005629360999989785, "model_symptom": null}', '2026-12-25 18:57:58.273166+00', 'bb2c673b451e3e09e64002c51e7e4324');
INSERT INTO public.runs_checkpoint VALUES (3, 3, '{"turn": 1, "calls": [{"ran": true, "tool": "filter_and_score_gifts", "reply": {"facts": {"fit": 13, "next_phase": "format"}, "candidate_ids": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-night-light", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite", "store:1:unicorn-craft-kit", "store:1:unicorn-umbrella", "idea:paint-your-own-unicorn", "idea:rainbow-mane-unicorn-plush", "idea:unicorn-garden-jar", "idea:unicorn-glitterluck-game", "idea:unicorn-reusable-sticker-scenes"]}, "seconds": 0.0035547319999977844, "symptom": null, "arguments": "{}"}], "phase": "filter", "planner": "model", "seconds": 0.007418843000039033, "tokens_in": 100, "stopped_by": null, "tokens_out": 20, "skipped_tool": "", "model_seconds": 0.00645813599999201, "model_symptom": null}', '2026-12-25 18:57:58.290049+00', 'bb2c673b451e3e09e64002c51e7e4324');
INSERT INTO public.runs_checkpoint VALUES (4, 4, '{"turn": 1, "calls": [{"ran": true, "tool": "format_gift_cards", "reply": {"facts": {"shown": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-night-light", "store:1:unicorn-picture-book", "store:1:unicorn-backpack"]}, "candidate_ids": []}, "seconds": 0.002713195000012547, "symptom": null, "arguments": "{\"picks\": [{\"id\": \"store:1:unicorn-plush-toy\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-jigsaw-puzzle\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-night-light\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-picture-book\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-backpack\", \"why\": \"A lovely match.\"}], \"summary\": \"The first is my pick.\"}"}], "phase": "format", "planner": "model", "seconds": 0.007569792000083453, "tokens_in": 100, "stopped_by": null, "tokens_out": 20, "skipped_tool": "", "model_seconds": 0.006253051999976833, "model_symptom": null}', '2026-12-25 18:57:58.319227+00', 'bb2c673b451e3e09e64002c51e7e4324');
INSERT INTO public.runs_checkpoint VALUES (5, 1, '{"turn": 1, "calls": [{"ran": true, "tool": "save_profile", "reply": {"facts": {"saved": {"age": 6, "gender": "female", "currency": "USD", "interests": ["unicorns"], "budget_max": "25", "relationship": "niece"}, "missing": [], "next_phase": "search"}, "candidate_ids": []}, "seconds": 0.004773172999989583, "symptom": null, "arguments": "{\"relationship\": \"niece\", \"age\": 6, \"interests\": [\"unicorns\"], \"budget_max\": 25, \"currency\": \"USD\"}"}], "phase": "collect_profile", "planner": "model", "seconds": 0.1359734550000553, "tokens_in": 100, "stopped_by": null, "tokens_out": 20, "skipped_tool": "", "model_seconds": 0.13041039699999146, "model_symptom": null}', '2026-12-25 18:58:05.09575+00', 'dc959cd0759d9c4357ef9bebd5bf031d');
INSERT INTO public.runs_checkpoint VALUES (6, 2, '{"turn": 1, "calls": [{"ran": true, "tool": "search_gifts", "reply": {"facts": {"found": 8}, "candidate_ids": ["idea:paint-your-own-unicorn", "idea:rainbow-mane-unicorn-plush", "idea:unicorn-colour-night-light", "idea:unicorn-garden-jar", "idea:unicorn-reusable-sticker-scenes", "idea:unicorn-glitterluck-game", "idea:unicorn-stable-playset", "idea:unicorn-sleeping-bag"]}, "seconds": 0.017281745999980558, "symptom": null, "arguments": "{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}"}, {"ran": true, "tool": "search_gifts_local_store", "reply": {"facts": {"found": 7}, "candidate_ids": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite", "store:1:unicorn-craft-kit", "store:1:unicorn-umbrella"]}, "seconds": 0.06535363800003324, "symptom": null, "arguments": "{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}"}], "phase": "search", "planner": "model", "seconds": 0.06541489300002468, "tokens_in": 100, "stopped_by": null, "tokens_out": 20, "skipped_tool": "", "model_seconds": 0.005678720999981124, "model_symptom": null}', '2026-12-25 18:58:05.207791+00', 'dc959cd0759d9c4357ef9bebd5bf031d');
INSERT INTO public.runs_checkpoint VALUES (7, 3, '{"turn": 1, "calls": [{"ran": true, "tool": "filter_and_score_gifts", "reply": {"facts": {"fit": 13, "next_phase": "format"}, "candidate_ids": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite", "store:1:unicorn-craft-kit", "store:1:unicorn-umbrella", "idea:paint-your-own-unicorn", "idea:rainbow-mane-unicorn-plush", "idea:unicorn-colour-night-light", "idea:unicorn-garden-jar", "idea:unicorn-glitterluck-game", "idea:unicorn-reusable-sticker-scenes"]}, "seconds": 0.00298798699998315, "symptom": null, "arguments": "{}"}], "phase": "filter", "planner": "model", "seconds": 0.005699187999937294, "tokens_in": 100, "stopped_by": null, "tokens_out": 20, "skipped_tool": "", "model_seconds": 0.004979042999991634, "model_symptom": null}', '2026-12-25 18:58:05.220642+00', 'dc959cd0759d9c4357ef9bebd5bf031d');
INSERT INTO public.runs_checkpoint VALUES (8, 4, '{"turn": 1, "calls": [{"ran": true, "tool": "format_gift_cards", "reply": {"facts": {"shown": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite"]}, "candidate_ids": []}, "seconds": 0.0025711250000313157, "symptom": null, "arguments": "{\"picks\": [{\"id\": \"store:1:unicorn-plush-toy\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-jigsaw-puzzle\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-picture-book\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-backpack\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-kite\", \"why\": \"A lovely match.\"}], \"summary\": \"The first is my pick.\"}"}], "phase": "format", "planner": "model", "seconds": 0.00946613799987972, "tokens_in": 100, "stopped_by": null, "tokens_out": 20, "skipped_tool": "", "model_seconds": 0.007886668999958601, "model_symptom": null}', '2026-12-25 18:58:05.24136+00', 'dc959cd0759d9c4357ef9bebd5bf031d');
INSERT INTO public.runs_checkpoint VALUES (9, 1, '{"turn": 1, "calls": [{"ran": true, "tool": "save_profile", "reply": {"facts": {"saved": {"age": 6, "gender": "female", "currency": "USD", "interests": ["unicorns"], "budget_max": "25", "relationship": "niece"}, "missing": [], "next_phase": "search"}, "candidate_ids": []}, "seconds": 0.00026407900003277973, "symptom": null, "arguments": "{\"relationship\": \"niece\", \"age\": 6, \"interests\": [\"unicorns\"], \"budget_max\": 25, \"currency\": \"USD\"}"}], "phase": "collect_profile", "planner": "model", "seconds": 0.00613972400003604, "tokens_in": 100, "stopped_by": null, "tokens_out": 20, "skipped_tool": "", "model_seconds": 0.005400659000031283, "model_symptom": null}', '2026-12-25 18:58:05.57851+00', 'ec78d5b2adcd14e09f297187ddcc7a10');
INSERT INTO public.runs_checkpoint VALUES (10, 2, '{"turn": 1, "calls": [{"ran": true, "tool": "search_gifts", "reply": {"facts": {"found": 8}, "candidate_ids": ["idea:paint-your-own-unicorn", "idea:rainbow-mane-unicorn-plush", "idea:unicorn-colour-night-light", "idea:unicorn-garden-jar", "idea:unicorn-reusable-sticker-scenes", "idea:unicorn-glitterluck-game", "idea:unicorn-stable-playset", "idea:unicorn-sleeping-bag"]}, "seconds": 0.004853380999975343, "symptom": null, "arguments": "{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}"}, {"ran": true, "tool": "search_gifts_local_store", "reply": {"facts": {"found": 7}, "candidate_ids": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite", "store:1:unicorn-craft-kit", "store:1:unicorn-umbrella"]}, "seconds": 0.01134535300002426, "symptom": null, "arguments": "{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}"}], "phase": "search", "planner": "model", "seconds": 0.012602607999951942, "tokens_in": 100, "stopped_by": null, "tokens_out": 20, "skipped_tool": "", "model_seconds": 0.006223487999989175, "model_symptom": null}', '2026-12-25 18:58:05.60809+00', 'ec78d5b2adcd14e09f297187ddcc7a10');
INSERT INTO public.runs_checkpoint VALUES (11, 1, '{"turn": 1, "calls": [], "phase": "collect_profile", "planner": "model", "seconds": 0.21186041900006103, "tokens_in": 0, "stopped_by": "model_unavailable", "tokens_out": 0, "skipped_tool": "", "model_seconds": 0.23463520699999663, "model_symptom": "server_error"}', '2026-12-25 18:58:05.89591+00', '9d4c6046a636d93ed9e94a9b937bee10');
INSERT INTO public.runs_checkpoint VALUES (12, 2, '{"turn": 1, "calls": [{"ran": true, "tool": "save_profile", "reply": {"facts": {"saved": {"age": 6, "gender": "female", "currency": "USD", "interests": ["unicorns"], "budget_max": "25", "relationship": "niece"}, "missing": [], "next_phase": "search"}, "candidate_ids": []}, "seconds": 0.0003001189999736198, "symptom": null, "arguments": "{\"relationship\":\"niece\",\"age\":6,\"gender\":\"female\",\"interests\":[\"unicorns\"],\"budget_max\":\"25\",\"currency\":\"USD\"}"}], "phase": "collect_profile", "planner": "builtin", "seconds": 0.000953245000005154, "tokens_in": 0, "stopped_by": null, "tokens_out": 0, "skipped_tool": "", "model_seconds": 0.0, "model_symptom": null}', '2026-12-25 18:58:05.90939+00', '9d4c6046a636d93ed9e94a9b937bee10');
INSERT INTO public.runs_checkpoint VALUES (13, 3, '{"turn": 1, "calls": [{"ran": true, "tool": "search_gifts", "reply": {"facts": {"found": 8}, "candidate_ids": ["idea:paint-your-own-unicorn", "idea:rainbow-mane-unicorn-plush", "idea:unicorn-colour-night-light", "idea:unicorn-garden-jar", "idea:unicorn-reusable-sticker-scenes", "idea:unicorn-glitterluck-game", "idea:unicorn-stable-playset", "idea:unicorn-sleeping-bag"]}, "seconds": 0.004789771999980985, "symptom": null, "arguments": "{\"queries\":[\"unicorn toy\",\"unicorn craft kit\",\"unicorns kids\",\"unicorn book\",\"unicorn kids\",\"pegasus kids\"]}"}, {"ran": true, "tool": "search_gifts_local_store", "reply": {"facts": {"found": 7}, "candidate_ids": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite", "store:1:unicorn-craft-kit", "store:1:unicorn-umbrella"]}, "seconds": 0.011251996000055442, "symptom": null, "arguments": "{\"queries\":[\"unicorn toy\",\"unicorn craft kit\",\"unicorns kids\",\"unicorn book\",\"unicorn kids\",\"pegasus kids\"]}"}], "phase": "search", "planner": "builtin", "seconds": 0.0071746119999147595, "tokens_in": 0, "stopped_by": null, "tokens_out": 0, "skipped_tool": "", "model_seconds": 0.0, "model_symptom": null}', '2026-12-25 18:58:05.930946+00', '9d4c6046a636d93ed9e94a9b937bee10');
INSERT INTO public.runs_checkpoint VALUES (14, 4, '{"turn": 1, "calls": [{"ran": true, "tool": "filter_and_score_gifts", "reply": {"facts": {"fit": 13, "next_phase": "format"}, "candidate_ids": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite", "store:1:unicorn-craft-kit", "store:1:unicorn-umbrella", "idea:paint-your-own-unicorn", "idea:rainbow-mane-unicorn-plush", "idea:unicorn-colour-night-light", "idea:unicorn-garden-jar", "idea:unicorn-glitterluck-game", "idea:unicorn-reusable-sticker-scenes"]}, "seconds": 0.0031319440000174836, "symptom": null, "arguments": "{}"}], "phase": "filter", "planner": "builtin", "seconds": 0.0007179999999493702, "tokens_in": 0, "stopped_by": null, "tokens_out": 0, "skipped_tool": "", "model_seconds": 0.0, "model_symptom": null}', '2026-12-25 18:58:05.939242+00', '9d4c6046a636d93ed9e94a9b937bee10');
INSERT INTO public.runs_checkpoint VALUES (15, 5, '{"turn": 1, "calls": [{"ran": true, "tool": "format_gift_cards", "reply": {"facts": {"shown": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite"]}, "candidate_ids": []}, "seconds": 0.0018228799999633338, "symptom": null, "arguments": "{\"picks\":[{\"id\":\"store:1:unicorn-plush-toy\",\"why\":\"\"},{\"id\":\"store:1:unicorn-jigsaw-puzzle\",\"why\":\"\"},{\"id\":\"store:1:unicorn-picture-book\",\"why\":\"\"},{\"id\":\"store:1:unicorn-backpack\",\"why\":\"\"},{\"id\":\"store:1:unicorn-kite\",\"why\":\"\"}]}"}], "phase": "format", "planner": "builtin", "seconds": 0.0006912939999779155, "tokens_in": 0, "stopped_by": null, "tokens_out": 0, "skipped_tool": "", "model_seconds": 0.0, "model_symptom": null}', '2026-12-25 18:58:05.950581+00', '9d4c6046a636d93ed9e94a9b937bee10');
INSERT INTO public.runs_checkpoint VALUES (16, 1, '{"turn": 1, "calls": [{"ran": true, "tool": "save_profile", "reply": {"facts": {"saved": {"age": 6, "gender": "female", "interests": ["unicorns"], "relationship": "niece"}, "missing": ["budget"], "next_phase": "collect_profile"}, "candidate_ids": []}, "seconds": 0.00023102699998389653, "symptom": null, "arguments": "{\"relationship\":\"niece\",\"age\":6,\"gender\":\"female\",\"interests\":[\"unicorns\"]}"}], "phase": "collect_profile", "planner": "builtin", "seconds": 0.0007604420000575374, "tokens_in": 0, "stopped_by": "model_unavailable", "tokens_out": 0, "skipped_tool": "", "model_seconds": 0.0, "model_symptom": null}', '2026-12-25 18:58:06.24629+00', '188bb6e93073047bc98d5a9078fb41fd');
INSERT INTO public.runs_checkpoint VALUES (17, 2, '{"turn": 1, "calls": [{"ran": true, "tool": "ask_user", "reply": {"facts": {"asked": true}, "candidate_ids": []}, "seconds": 0.0002404390000378953, "symptom": null, "arguments": "{\"question\":\"\"}"}], "phase": "collect_profile", "planner": "builtin", "seconds": 0.0005572270000584467, "tokens_in": 0, "stopped_by": null, "tokens_out": 0, "skipped_tool": "", "model_seconds": 0.0, "model_symptom": null}', '2026-12-25 18:58:06.251962+00', '188bb6e93073047bc98d5a9078fb41fd');
INSERT INTO public.runs_checkpoint VALUES (18, 1, '{"turn": 1, "calls": [{"ran": true, "tool": "save_profile", "reply": {"facts": {"saved": {"age": 6, "gender": "female", "currency": "USD", "interests": ["unicorns"], "budget_max": "25", "relationship": "niece"}, "missing": [], "next_phase": "search"}, "candidate_ids": []}, "seconds": 0.00027169099996626755, "symptom": null, "arguments": "{\"relationship\":\"niece\",\"age\":6,\"gender\":\"female\",\"interests\":[\"unicorns\"],\"budget_max\":\"25\",\"currency\":\"USD\"}"}], "phase": "collect_profile", "planner": "builtin", "seconds": 0.0008447669999895879, "tokens_in": 0, "stopped_by": "model_unavailable", "tokens_out": 0, "skipped_tool": "", "model_seconds": 0.0, "model_symptom": null}', '2026-12-25 18:58:06.352277+00', '9885e319409b6eb5a8938090c262e151');
INSERT INTO public.runs_checkpoint VALUES (19, 2, '{"turn": 1, "calls": [{"ran": true, "tool": "search_gifts", "reply": {"facts": {"found": 8}, "candidate_ids": ["idea:paint-your-own-unicorn", "idea:rainbow-mane-unicorn-plush", "idea:unicorn-colour-night-light", "idea:unicorn-garden-jar", "idea:unicorn-reusable-sticker-scenes", "idea:unicorn-glitterluck-game", "idea:unicorn-stable-playset", "idea:unicorn-sleeping-bag"]}, "seconds": 0.005512189000000944, "symptom": null, "arguments": "{\"queries\":[\"juguete unicornio\",\"manualidades unicornio\",\"unicornios niños\",\"libro unicornios\",\"unicornio niños\",\"pegaso niños\"]}"}, {"ran": true, "tool": "search_gifts_local_store", "reply": {"facts": {"found": 7}, "candidate_ids": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite", "store:1:unicorn-craft-kit", "store:1:unicorn-umbrella"]}, "seconds": 0.01261071399994762, "symptom": null, "arguments": "{\"queries\":[\"juguete unicornio\",\"manualidades unicornio\",\"unicornios niños\",\"libro unicornios\",\"unicornio niños\",\"pegaso niños\"]}"}], "phase": "search", "planner": "builtin", "seconds": 0.006256466000081673, "tokens_in": 0, "stopped_by": null, "tokens_out": 0, "skipped_tool": "", "model_seconds": 0.0, "model_symptom": null}', '2026-12-25 18:58:06.37528+00', '9885e319409b6eb5a8938090c262e151');
INSERT INTO public.runs_checkpoint VALUES (20, 3, '{"turn": 1, "calls": [{"ran": true, "tool": "filter_and_score_gifts", "reply": {"facts": {"fit": 13, "next_phase": "format"}, "candidate_ids": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite", "store:1:unicorn-craft-kit", "store:1:unicorn-umbrella", "idea:paint-your-own-unicorn", "idea:rainbow-mane-unicorn-plush", "idea:unicorn-colour-night-light", "idea:unicorn-garden-jar", "idea:unicorn-glitterluck-game", "idea:unicorn-reusable-sticker-scenes"]}, "seconds": 0.0037332330000481306, "symptom": null, "arguments": "{}"}], "phase": "filter", "planner": "builtin", "seconds": 0.0008743889999891508, "tokens_in": 0, "stopped_by": null, "tokens_out": 0, "skipped_tool": "", "model_seconds": 0.0, "model_symptom": null}', '2026-12-25 18:58:06.384723+00', '9885e319409b6eb5a8938090c262e151');
INSERT INTO public.runs_checkpoint VALUES (21, 4, '{"turn": 1, "calls": [{"ran": true, "tool": "format_gift_cards", "reply": {"facts": {"shown": ["store:1:unicorn-plush-toy", "store:1:unicorn-jigsaw-puzzle", "store:1:unicorn-picture-book", "store:1:unicorn-backpack", "store:1:unicorn-kite"]}, "candidate_ids": []}, "seconds": 0.0022851599999853534, "symptom": null, "arguments": "{\"picks\":[{\"id\":\"store:1:unicorn-plush-toy\",\"why\":\"\"},{\"id\":\"store:1:unicorn-jigsaw-puzzle\",\"why\":\"\"},{\"id\":\"store:1:unicorn-picture-book\",\"why\":\"\"},{\"id\":\"store:1:unicorn-backpack\",\"why\":\"\"},{\"id\":\"store:1:unicorn-kite\",\"why\":\"\"}]}"}], "phase": "format", "planner": "builtin", "seconds": 0.0008676090000108161, "tokens_in": 0, "stopped_by": null, "tokens_out": 0, "skipped_tool": "", "model_seconds": 0.0, "model_symptom": null}', '2026-12-25 18:58:06.39812+00', '9885e319409b6eb5a8938090c262e151');
INSERT INTO public.runs_run VALUES ('bb2c673b451e3e09e64002c51e7e4324', 'command', '', '', '', 'my niece is 6 and loves unicorns, up to $25', '2026-12-25 18:57:58.007277+00', '2026-12-25 18:57:58.31659+00', 'completed', '{"version":1,"language":"en","home_country":"US","turn":{"today":"2026-12-25","number":1,"text":"my niece is 6 and loves unicorns, up to $25","fields":{"interests":[],"wanted":[],"avoid":[]},"reading":{"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[],"budget_max":"25","currency":"USD"},"language":"en","off_topic":false,"unknown":[],"card_actions":[]},"unread":false,"staying":[],"liked":[],"passed_over":[],"planner":"model","model_steps":4,"idle_steps":1,"active_seconds":0.20938231700006327,"search_rounds":1,"nothing_left_to_search":false,"history":[{"decision":{"calls":[{"name":"save_profile","arguments":"{\"relationship\": \"niece\", \"age\": 6, \"interests\": [\"unicorns\"], \"budget_max\": 25, \"currency\": \"USD\"}","id":"call_f553c248","extra":{}}],"text":"","extra":{},"tokens_in":100,"tokens_out":20},"replies":[{"facts":{"saved":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"budget_max":"25","currency":"USD"},"missing":[],"next_phase":"search"},"candidate_ids":[]}]},{"decision":{"calls":[{"name":"search_gifts","arguments":"{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}","id":"call_78b95338","extra":{}},{"name":"search_gifts_local_store","arguments":"{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}","id":"call_3be6b769","extra":{}}],"text":"","extra":{},"tokens_in":100,"tokens_out":20},"replies":[{"facts":{"found":8},"candidate_ids":["idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-reusable-sticker-scenes","idea:unicorn-glitterluck-game","idea:unicorn-stable-playset","idea:unicorn-sleeping-bag"]},{"facts":{"found":8},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-night-light","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella"]}]},{"decision":{"calls":[{"name":"filter_and_score_gifts","arguments":"{}","id":"call_d9ff7837","extra":{}}],"text":"","extra":{},"tokens_in":100,"tokens_out":20},"replies":[{"facts":{"fit":13,"next_phase":"format"},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-night-light","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella","idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-garden-jar","idea:unicorn-glitterluck-game","idea:unicorn-reusable-sticker-scenes"]}]},{"decision":{"calls":[{"name":"format_gift_cards","arguments":"{\"picks\": [{\"id\": \"store:1:unicorn-plush-toy\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-jigsaw-puzzle\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-night-light\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-picture-book\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-backpack\", \"why\": \"A lovely match.\"}], \"summary\": \"The first is my pick.\"}","id":"call_69dd3f14","extra":{}}],"text":"","extra":{},"tokens_in":100,"tokens_out":20},"replies":[{"facts":{"shown":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-night-light","store:1:unicorn-picture-book","store:1:unicorn-backpack"]},"candidate_ids":[]}]}],"repeats":[{"tool":"save_profile","gist":["{\"relationship\": \"niece\", \"age\": 6, \"interests\": [\"unicorns\"], \"budget_max\": 25.0, \"currency\": \"usd\"}"],"reply":{"facts":{"saved":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"budget_max":"25","currency":"USD"},"missing":[],"next_phase":"search"},"candidate_ids":[]},"count":1},{"tool":"search_gifts","gist":["craft","kit","toy","unicorn"],"reply":{"facts":{"found":8},"candidate_ids":["idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-reusable-sticker-scenes","idea:unicorn-glitterluck-game","idea:unicorn-stable-playset","idea:unicorn-sleeping-bag"]},"count":1},{"tool":"search_gifts_local_store","gist":["craft","kit","toy","unicorn"],"reply":{"facts":{"found":8},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-night-light","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella"]},"count":1},{"tool":"filter_and_score_gifts","gist":[],"reply":{"facts":{"fit":13,"next_phase":"format"},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-night-light","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella","idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-garden-jar","idea:unicorn-glitterluck-game","idea:unicorn-reusable-sticker-scenes"]},"count":1},{"tool":"format_gift_cards","gist":["{\"picks\": [{\"id\": \"store:1:unicorn-plush-toy\", \"why\": \"a lovely match.\"}, {\"id\": \"store:1:unicorn-jigsaw-puzzle\", \"why\": \"a lovely match.\"}, {\"id\": \"store:1:unicorn-night-light\", \"why\": \"a lovely match.\"}, {\"id\": \"store:1:unicorn-picture-book\", \"why\": \"a lovely match.\"}, {\"id\": \"store:1:unicorn-backpack\", \"why\": \"a lovely match.\"}], \"summary\": \"the first is my pick.\"}"],"reply":{"facts":{"shown":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-night-light","store:1:unicorn-picture-book","store:1:unicorn-backpack"]},"candidate_ids":[]},"count":1}],"queries":["unicorn toy","unicorn craft kit"],"sources":{"search_gifts":{"state":"found","count":8},"search_gifts_local_store":{"state":"found","count":8}},"notices":[]},"earlier":[],"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[],"budget_max":"25","currency":"USD"},"asked":[],"questions":0,"candidates":{"idea:paint-your-own-unicorn":{"id":"idea:paint-your-own-unicorn","kind":"idea","title":"Paint-your-own unicorn figures","description":"Blank unicorns with paints, glitter and stick-on gems, to decorate and keep.","price":"14","currency":"USD","image_url":"/icons/paintbrush.svg","purchase_url":"https://www.amazon.com/s?k=paint+your+own+unicorn+kit","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":4,"max_age":10,"interests":["unicorns","painting","crafts"],"involves":["toys","mess"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:57:58.220428Z"},"idea:rainbow-mane-unicorn-plush":{"id":"idea:rainbow-mane-unicorn-plush","kind":"idea","title":"Soft unicorn with a rainbow mane","description":"Big enough for a bedtime hug and small enough to come along everywhere.","price":"17","currency":"USD","image_url":"/icons/rainbow.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+stuffed+animal+rainbow+mane","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":2,"max_age":10,"interests":["unicorns","stuffed animals"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:57:58.220428Z"},"idea:unicorn-colour-night-light":{"id":"idea:unicorn-colour-night-light","kind":"idea","title":"Squeezable unicorn night light","description":"A soft silicone unicorn that changes color at a tap and stays cool in bed.","price":"17","currency":"USD","image_url":"/icons/moon-star.svg","purchase_url":"https://www.amazon.com/s?k=silicone+unicorn+night+light","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":11,"interests":["unicorns"],"involves":["electronics","decor"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:57:58.220428Z"},"idea:unicorn-garden-jar":{"id":"idea:unicorn-garden-jar","kind":"idea","title":"Unicorn garden in a jar","description":"Colored sand, tiny unicorns and seeds that sprout a real meadow within a week.","price":"17","currency":"USD","image_url":"/icons/sprout.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+terrarium+kit+kids","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":6,"max_age":11,"interests":["unicorns","crafts"],"involves":["toys","plants","mess"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:57:58.220428Z"},"idea:unicorn-reusable-sticker-scenes":{"id":"idea:unicorn-reusable-sticker-scenes","kind":"idea","title":"Reusable unicorn sticker scenes","description":"Meadows and cloud castles to fill with stickers that peel off for the next story.","price":"8","currency":"USD","image_url":"/icons/sticker.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+reusable+sticker+book","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":8,"interests":["unicorns"],"involves":["books"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:57:58.220428Z"},"idea:unicorn-glitterluck-game":{"id":"idea:unicorn-glitterluck-game","kind":"idea","title":"Unicorn Glitterluck board game","description":"A ten-minute race across the clouds that teaches counting with pink crystals.","price":"16","currency":"USD","image_url":"/icons/dice-3.svg","purchase_url":"https://www.amazon.com/s?k=haba+unicorn+glitterluck+game","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":7,"interests":["unicorns","board games"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:57:58.220428Z"},"idea:unicorn-stable-playset":{"id":"idea:unicorn-stable-playset","kind":"idea","title":"Unicorn stable playset","description":"A stable with a unicorn family, brushes and feed for long afternoons of pretend care.","price":"40","currency":"USD","image_url":"/icons/fence.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+stable+playset+figures","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":4,"max_age":10,"interests":["unicorns","horses"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:57:58.220428Z"},"idea:unicorn-sleeping-bag":{"id":"idea:unicorn-sleeping-bag","kind":"idea","title":"Unicorn sleeping bag with a pillow","description":"A fleecy bag with a unicorn head for a pillow, made for movie nights and sleepovers.","price":"40","currency":"USD","image_url":"/icons/bed-single.svg","purchase_url":"https://www.amazon.com/s?k=kids+unicorn+sleeping+bag+pillow","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":10,"interests":["unicorns"],"involves":[],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:57:58.220428Z"},"store:1:unicorn-plush-toy":{"id":"store:1:unicorn-plush-toy","kind":"product","title":"Unicorn Plush Toy","description":"","price":"22.50","currency":"USD","image_url":"https://shop.example/unicorn-plush-toy.jpg","purchase_url":"https://shop.example/unicorn-plush-toy","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:57:58.269022Z"},"store:1:unicorn-jigsaw-puzzle":{"id":"store:1:unicorn-jigsaw-puzzle","kind":"product","title":"Unicorn Jigsaw Puzzle","description":"","price":"21.50","currency":"USD","image_url":"https://shop.example/unicorn-jigsaw-puzzle.jpg","purchase_url":"https://shop.example/unicorn-jigsaw-puzzle","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.016298498958349228,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:57:58.269022Z"},"store:1:unicorn-night-light":{"id":"store:1:unicorn-night-light","kind":"product","title":"Unicorn Night Light","description":"","price":"13.50","currency":"USD","image_url":"https://shop.example/unicorn-night-light.jpg","purchase_url":"https://shop.example/unicorn-night-light","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.016298498958349228,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:57:58.269022Z"},"store:1:unicorn-picture-book":{"id":"store:1:unicorn-picture-book","kind":"product","title":"Unicorn Picture Book","description":"","price":"17.50","currency":"USD","image_url":"https://shop.example/unicorn-picture-book.jpg","purchase_url":"https://shop.example/unicorn-picture-book","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.016298498958349228,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:57:58.269022Z"},"store:1:unicorn-backpack":{"id":"store:1:unicorn-backpack","kind":"product","title":"Unicorn Backpack","description":"","price":"18.50","currency":"USD","image_url":"https://shop.example/unicorn-backpack.jpg","purchase_url":"https://shop.example/unicorn-backpack","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:57:58.269022Z"},"store:1:unicorn-kite":{"id":"store:1:unicorn-kite","kind":"product","title":"Unicorn Kite","description":"","price":"15.50","currency":"USD","image_url":"https://shop.example/unicorn-kite.jpg","purchase_url":"https://shop.example/unicorn-kite","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:57:58.269022Z"},"store:1:unicorn-craft-kit":{"id":"store:1:unicorn-craft-kit","kind":"product","title":"Unicorn Craft Kit","description":"","price":"20.50","currency":"USD","image_url":"https://shop.example/unicorn-craft-kit.jpg","purchase_url":"https://shop.example/unicorn-craft-kit","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn craft kit","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:57:58.269022Z"},"store:1:unicorn-umbrella":{"id":"store:1:unicorn-umbrella","kind":"product","title":"Unicorn Umbrella","description":"","price":"16.50","currency":"USD","image_url":"https://shop.example/unicorn-umbrella.jpg","purchase_url":"https://shop.example/unicorn-umbrella","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:57:58.269022Z"}},"forgotten":{},"unfiltered":false,"fits":[{"id":"store:1:unicorn-plush-toy","score":1.3,"reasons":[{"code":"why_to_cuddle","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-jigsaw-puzzle","score":1.3,"reasons":[{"code":"why_to_play","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-night-light","score":1.3,"reasons":[{"code":"why_to_display","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-picture-book","score":1.3,"reasons":[{"code":"why_to_read","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-backpack","score":1.3,"reasons":[{"code":"why_to_use","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-kite","score":1.3,"reasons":[{"code":"why_noticed","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-craft-kit","score":1.3,"reasons":[{"code":"why_to_make","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-umbrella","score":1.175,"reasons":[{"code":"why_time_for","topics":["unicorns"],"text":""}]},{"id":"idea:paint-your-own-unicorn","score":1.0,"reasons":[{"code":"why_fan","topics":["unicorns"],"text":""},{"code":"why_age","count":6,"topics":[],"text":""}]},{"id":"idea:rainbow-mane-unicorn-plush","score":1.0,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-garden-jar","score":1.0,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-glitterluck-game","score":0.85,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-reusable-sticker-scenes","score":0.903,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""},{"code":"why_room_left","topics":[],"text":""}]}],"picks":[{"id":"store:1:unicorn-plush-toy","why":[{"code":"verbatim","topics":[],"text":"A lovely match."}]},{"id":"store:1:unicorn-jigsaw-puzzle","why":[{"code":"verbatim","topics":[],"text":"A lovely match."}]},{"id":"store:1:unicorn-night-light","why":[{"code":"verbatim","topics":[],"text":"A lovely match."}]},{"id":"store:1:unicorn-picture-book","why":[{"code":"verbatim","topics":[],"text":"A lovely match."}]},{"id":"store:1:unicorn-backpack","why":[{"code":"verbatim","topics":[],"text":"A lovely match."}]}],"kept":[],"rejected":[],"owned":[],"outcome":{"status":"completed","message":[{"code":"verbatim","topics":[],"text":"The first is my pick."}],"suggestions":[]}}', 4, 1, '2d9f4a13b7e4c51e41b2e031d4b6b90f', NULL, NULL, 'model', '', '["unicorns"]');
INSERT INTO public.runs_run VALUES ('ec78d5b2adcd14e09f297187ddcc7a10', 'web', 'a4df75c27608bac313492fd0b83f5aec76194708ba934f523684bb29b187faa6', '', '', 'my niece is 6 and loves unicorns, up to $25', '2026-12-25 18:58:05.554376+00', '2026-12-25 18:58:05.605399+00', 'running', '{"version":1,"language":"en","home_country":"US","turn":{"today":"2026-12-25","number":1,"text":"my niece is 6 and loves unicorns, up to $25","fields":{"interests":[],"wanted":[],"avoid":[]},"reading":{"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[],"budget_max":"25","currency":"USD"},"language":"en","off_topic":false,"unknown":[],"card_actions":[]},"unread":false,"staying":[],"liked":[],"passed_over":[],"planner":"model","model_steps":2,"idle_steps":0,"active_seconds":0.018742331999987982,"search_rounds":1,"nothing_left_to_search":false,"history":[{"decision":{"calls":[{"name":"save_profile","arguments":"{\"relationship\": \"niece\", \"age\": 6, \"interests\": [\"unicorns\"], \"budget_max\": 25, \"currency\": \"USD\"}","id":"call_4972ca25","extra":{}}],"text":"","extra":{},"tokens_in":100,"tokens_out":20},"replies":[{"facts":{"saved":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"budget_max":"25","currency":"USD"},"missing":[],"next_phase":"search"},"candidate_ids":[]}]},{"decision":{"calls":[{"name":"search_gifts","arguments":"{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}","id":"call_7494ad75","extra":{}},{"name":"search_gifts_local_store","arguments":"{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}","id":"call_cfea9fb3","extra":{}}],"text":"","extra":{},"tokens_in":100,"tokens_out":20},"replies":[{"facts":{"found":8},"candidate_ids":["idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-reusable-sticker-scenes","idea:unicorn-glitterluck-game","idea:unicorn-stable-playset","idea:unicorn-sleeping-bag"]},{"facts":{"found":7},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella"]}]}],"repeats":[{"tool":"save_profile","gist":["{\"relationship\": \"niece\", \"age\": 6, \"interests\": [\"unicorns\"], \"budget_max\": 25.0, \"currency\": \"usd\"}"],"reply":{"facts":{"saved":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"budget_max":"25","currency":"USD"},"missing":[],"next_phase":"search"},"candidate_ids":[]},"count":1},{"tool":"search_gifts","gist":["craft","kit","toy","unicorn"],"reply":{"facts":{"found":8},"candidate_ids":["idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-reusable-sticker-scenes","idea:unicorn-glitterluck-game","idea:unicorn-stable-playset","idea:unicorn-sleeping-bag"]},"count":1},{"tool":"search_gifts_local_store","gist":["craft","kit","toy","unicorn"],"reply":{"facts":{"found":7},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella"]},"count":1}],"queries":["unicorn toy","unicorn craft kit"],"sources":{"search_gifts":{"state":"found","count":8},"search_gifts_local_store":{"state":"found","count":7}},"notices":[]},"earlier":[],"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[],"budget_max":"25","currency":"USD"},"asked":[],"questions":0,"candidates":{"idea:paint-your-own-unicorn":{"id":"idea:paint-your-own-unicorn","kind":"idea","title":"Paint-your-own unicorn figures","description":"Blank unicorns with paints, glitter and stick-on gems, to decorate and keep.","price":"14","currency":"USD","image_url":"/icons/paintbrush.svg","purchase_url":"https://www.amazon.com/s?k=paint+your+own+unicorn+kit","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":4,"max_age":10,"interests":["unicorns","painting","crafts"],"involves":["toys","mess"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.597680Z"},"idea:rainbow-mane-unicorn-plush":{"id":"idea:rainbow-mane-unicorn-plush","kind":"idea","title":"Soft unicorn with a rainbow mane","description":"Big enough for a bedtime hug and small enough to come along everywhere.","price":"17","currency":"USD","image_url":"/icons/rainbow.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+stuffed+animal+rainbow+mane","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":2,"max_age":10,"interests":["unicorns","stuffed animals"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.597680Z"},"idea:unicorn-colour-night-light":{"id":"idea:unicorn-colour-night-light","kind":"idea","title":"Squeezable unicorn night light","description":"A soft silicone unicorn that changes color at a tap and stays cool in bed.","price":"17","currency":"USD","image_url":"/icons/moon-star.svg","purchase_url":"https://www.amazon.com/s?k=silicone+unicorn+night+light","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":11,"interests":["unicorns"],"involves":["electronics","decor"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.597680Z"},"idea:unicorn-garden-jar":{"id":"idea:unicorn-garden-jar","kind":"idea","title":"Unicorn garden in a jar","description":"Colored sand, tiny unicorns and seeds that sprout a real meadow within a week.","price":"17","currency":"USD","image_url":"/icons/sprout.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+terrarium+kit+kids","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":6,"max_age":11,"interests":["unicorns","crafts"],"involves":["toys","plants","mess"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.597680Z"},"idea:unicorn-reusable-sticker-scenes":{"id":"idea:unicorn-reusable-sticker-scenes","kind":"idea","title":"Reusable unicorn sticker scenes","description":"Meadows and cloud castles to fill with stickers that peel off for the next story.","price":"8","currency":"USD","image_url":"/icons/sticker.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+reusable+sticker+book","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":8,"interests":["unicorns"],"involves":["books"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.597680Z"},"idea:unicorn-glitterluck-game":{"id":"idea:unicorn-glitterluck-game","kind":"idea","title":"Unicorn Glitterluck board game","description":"A ten-minute race across the clouds that teaches counting with pink crystals.","price":"16","currency":"USD","image_url":"/icons/dice-3.svg","purchase_url":"https://www.amazon.com/s?k=haba+unicorn+glitterluck+game","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":7,"interests":["unicorns","board games"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.597680Z"},"idea:unicorn-stable-playset":{"id":"idea:unicorn-stable-playset","kind":"idea","title":"Unicorn stable playset","description":"A stable with a unicorn family, brushes and feed for long afternoons of pretend care.","price":"40","currency":"USD","image_url":"/icons/fence.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+stable+playset+figures","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":4,"max_age":10,"interests":["unicorns","horses"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.597680Z"},"idea:unicorn-sleeping-bag":{"id":"idea:unicorn-sleeping-bag","kind":"idea","title":"Unicorn sleeping bag with a pillow","description":"A fleecy bag with a unicorn head for a pillow, made for movie nights and sleepovers.","price":"40","currency":"USD","image_url":"/icons/bed-single.svg","purchase_url":"https://www.amazon.com/s?k=kids+unicorn+sleeping+bag+pillow","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":10,"interests":["unicorns"],"involves":[],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.597680Z"},"store:1:unicorn-plush-toy":{"id":"store:1:unicorn-plush-toy","kind":"product","title":"Unicorn Plush Toy","description":"","price":"22.50","currency":"USD","image_url":"https://shop.example/unicorn-plush-toy.jpg","purchase_url":"https://shop.example/unicorn-plush-toy","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.604429Z"},"store:1:unicorn-jigsaw-puzzle":{"id":"store:1:unicorn-jigsaw-puzzle","kind":"product","title":"Unicorn Jigsaw Puzzle","description":"","price":"21.50","currency":"USD","image_url":"https://shop.example/unicorn-jigsaw-puzzle.jpg","purchase_url":"https://shop.example/unicorn-jigsaw-puzzle","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.016298498958349228,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.604429Z"},"store:1:unicorn-picture-book":{"id":"store:1:unicorn-picture-book","kind":"product","title":"Unicorn Picture Book","description":"","price":"17.50","currency":"USD","image_url":"https://shop.example/unicorn-picture-book.jpg","purchase_url":"https://shop.example/unicorn-picture-book","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.016298498958349228,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.604429Z"},"store:1:unicorn-backpack":{"id":"store:1:unicorn-backpack","kind":"product","title":"Unicorn Backpack","description":"","price":"18.50","currency":"USD","image_url":"https://shop.example/unicorn-backpack.jpg","purchase_url":"https://shop.example/unicorn-backpack","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.604429Z"},"store:1:unicorn-kite":{"id":"store:1:unicorn-kite","kind":"product","title":"Unicorn Kite","description":"","price":"15.50","currency":"USD","image_url":"https://shop.example/unicorn-kite.jpg","purchase_url":"https://shop.example/unicorn-kite","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.604429Z"},"store:1:unicorn-craft-kit":{"id":"store:1:unicorn-craft-kit","kind":"product","title":"Unicorn Craft Kit","description":"","price":"20.50","currency":"USD","image_url":"https://shop.example/unicorn-craft-kit.jpg","purchase_url":"https://shop.example/unicorn-craft-kit","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn craft kit","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.604429Z"},"store:1:unicorn-umbrella":{"id":"store:1:unicorn-umbrella","kind":"product","title":"Unicorn Umbrella","description":"","price":"16.50","currency":"USD","image_url":"https://shop.example/unicorn-umbrella.jpg","purchase_url":"https://shop.example/unicorn-umbrella","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.604429Z"}},"forgotten":{},"unfiltered":true,"fits":[],"picks":[],"kept":[],"rejected":[],"owned":[]}', 2, 1, '074c15b8750aacc9c730363b42bb321e', '2026-12-25 18:58:10.606154+00', NULL, 'model', '', '["unicorns"]');
INSERT INTO public.runs_run VALUES ('dc959cd0759d9c4357ef9bebd5bf031d', 'web', 'a4df75c27608bac313492fd0b83f5aec76194708ba934f523684bb29b187faa6', '', '8eb410c0edc1bd27ef9f4a5b999ea2bd', 'my niece is 6 and loves unicorns, up to $25', '2026-12-25 18:58:04.933641+00', '2026-12-25 18:58:05.238573+00', 'completed', '{"version":1,"language":"en","home_country":"US","turn":{"today":"2026-12-25","number":1,"text":"my niece is 6 and loves unicorns, up to $25","fields":{"interests":[],"wanted":[],"avoid":[]},"reading":{"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[],"budget_max":"25","currency":"USD"},"language":"en","off_topic":false,"unknown":[],"card_actions":[]},"unread":false,"staying":[],"liked":[],"passed_over":[],"planner":"model","model_steps":4,"idle_steps":1,"active_seconds":0.216553673999897,"search_rounds":1,"nothing_left_to_search":false,"history":[{"decision":{"calls":[{"name":"save_profile","arguments":"{\"relationship\": \"niece\", \"age\": 6, \"interests\": [\"unicorns\"], \"budget_max\": 25, \"currency\": \"USD\"}","id":"call_46cc0f17","extra":{}}],"text":"","extra":{},"tokens_in":100,"tokens_out":20},"replies":[{"facts":{"saved":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"budget_max":"25","currency":"USD"},"missing":[],"next_phase":"search"},"candidate_ids":[]}]},{"decision":{"calls":[{"name":"search_gifts","arguments":"{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}","id":"call_e3ece58d","extra":{}},{"name":"search_gifts_local_store","arguments":"{\"queries\": [\"unicorn toy\", \"unicorn craft kit\"]}","id":"call_3c0902ad","extra":{}}],"text":"","extra":{},"tokens_in":100,"tokens_out":20},"replies":[{"facts":{"found":8},"candidate_ids":["idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-reusable-sticker-scenes","idea:unicorn-glitterluck-game","idea:unicorn-stable-playset","idea:unicorn-sleeping-bag"]},{"facts":{"found":7},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella"]}]},{"decision":{"calls":[{"name":"filter_and_score_gifts","arguments":"{}","id":"call_608c341e","extra":{}}],"text":"","extra":{},"tokens_in":100,"tokens_out":20},"replies":[{"facts":{"fit":13,"next_phase":"format"},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella","idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-glitterluck-game","idea:unicorn-reusable-sticker-scenes"]}]},{"decision":{"calls":[{"name":"format_gift_cards","arguments":"{\"picks\": [{\"id\": \"store:1:unicorn-plush-toy\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-jigsaw-puzzle\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-picture-book\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-backpack\", \"why\": \"A lovely match.\"}, {\"id\": \"store:1:unicorn-kite\", \"why\": \"A lovely match.\"}], \"summary\": \"The first is my pick.\"}","id":"call_dd3fbf4c","extra":{}}],"text":"","extra":{},"tokens_in":100,"tokens_out":20},"replies":[{"facts":{"shown":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite"]},"candidate_ids":[]}]}],"repeats":[{"tool":"save_profile","gist":["{\"relationship\": \"niece\", \"age\": 6, \"interests\": [\"unicorns\"], \"budget_max\": 25.0, \"currency\": \"usd\"}"],"reply":{"facts":{"saved":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"budget_max":"25","currency":"USD"},"missing":[],"next_phase":"search"},"candidate_ids":[]},"count":1},{"tool":"search_gifts","gist":["craft","kit","toy","unicorn"],"reply":{"facts":{"found":8},"candidate_ids":["idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-reusable-sticker-scenes","idea:unicorn-glitterluck-game","idea:unicorn-stable-playset","idea:unicorn-sleeping-bag"]},"count":1},{"tool":"search_gifts_local_store","gist":["craft","kit","toy","unicorn"],"reply":{"facts":{"found":7},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella"]},"count":1},{"tool":"filter_and_score_gifts","gist":[],"reply":{"facts":{"fit":13,"next_phase":"format"},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella","idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-glitterluck-game","idea:unicorn-reusable-sticker-scenes"]},"count":1},{"tool":"format_gift_cards","gist":["{\"picks\": [{\"id\": \"store:1:unicorn-plush-toy\", \"why\": \"a lovely match.\"}, {\"id\": \"store:1:unicorn-jigsaw-puzzle\", \"why\": \"a lovely match.\"}, {\"id\": \"store:1:unicorn-picture-book\", \"why\": \"a lovely match.\"}, {\"id\": \"store:1:unicorn-backpack\", \"why\": \"a lovely match.\"}, {\"id\": \"store:1:unicorn-kite\", \"why\": \"a lovely match.\"}], \"summary\": \"the first is my pick.\"}"],"reply":{"facts":{"shown":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite"]},"candidate_ids":[]},"count":1}],"queries":["unicorn toy","unicorn craft kit"],"sources":{"search_gifts":{"state":"found","count":8},"search_gifts_local_store":{"state":"found","count":7}},"notices":[]},"earlier":[],"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[],"budget_max":"25","currency":"USD"},"asked":[],"questions":0,"candidates":{"idea:paint-your-own-unicorn":{"id":"idea:paint-your-own-unicorn","kind":"idea","title":"Paint-your-own unicorn figures","description":"Blank unicorns with paints, glitter and stick-on gems, to decorate and keep.","price":"14","currency":"USD","image_url":"/icons/paintbrush.svg","purchase_url":"https://www.amazon.com/s?k=paint+your+own+unicorn+kit","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":4,"max_age":10,"interests":["unicorns","painting","crafts"],"involves":["toys","mess"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.155227Z"},"idea:rainbow-mane-unicorn-plush":{"id":"idea:rainbow-mane-unicorn-plush","kind":"idea","title":"Soft unicorn with a rainbow mane","description":"Big enough for a bedtime hug and small enough to come along everywhere.","price":"17","currency":"USD","image_url":"/icons/rainbow.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+stuffed+animal+rainbow+mane","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":2,"max_age":10,"interests":["unicorns","stuffed animals"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.155227Z"},"idea:unicorn-colour-night-light":{"id":"idea:unicorn-colour-night-light","kind":"idea","title":"Squeezable unicorn night light","description":"A soft silicone unicorn that changes color at a tap and stays cool in bed.","price":"17","currency":"USD","image_url":"/icons/moon-star.svg","purchase_url":"https://www.amazon.com/s?k=silicone+unicorn+night+light","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":11,"interests":["unicorns"],"involves":["electronics","decor"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.155227Z"},"idea:unicorn-garden-jar":{"id":"idea:unicorn-garden-jar","kind":"idea","title":"Unicorn garden in a jar","description":"Colored sand, tiny unicorns and seeds that sprout a real meadow within a week.","price":"17","currency":"USD","image_url":"/icons/sprout.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+terrarium+kit+kids","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":6,"max_age":11,"interests":["unicorns","crafts"],"involves":["toys","plants","mess"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.155227Z"},"idea:unicorn-reusable-sticker-scenes":{"id":"idea:unicorn-reusable-sticker-scenes","kind":"idea","title":"Reusable unicorn sticker scenes","description":"Meadows and cloud castles to fill with stickers that peel off for the next story.","price":"8","currency":"USD","image_url":"/icons/sticker.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+reusable+sticker+book","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":8,"interests":["unicorns"],"involves":["books"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.155227Z"},"idea:unicorn-glitterluck-game":{"id":"idea:unicorn-glitterluck-game","kind":"idea","title":"Unicorn Glitterluck board game","description":"A ten-minute race across the clouds that teaches counting with pink crystals.","price":"16","currency":"USD","image_url":"/icons/dice-3.svg","purchase_url":"https://www.amazon.com/s?k=haba+unicorn+glitterluck+game","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":7,"interests":["unicorns","board games"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.155227Z"},"idea:unicorn-stable-playset":{"id":"idea:unicorn-stable-playset","kind":"idea","title":"Unicorn stable playset","description":"A stable with a unicorn family, brushes and feed for long afternoons of pretend care.","price":"40","currency":"USD","image_url":"/icons/fence.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+stable+playset+figures","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":4,"max_age":10,"interests":["unicorns","horses"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.155227Z"},"idea:unicorn-sleeping-bag":{"id":"idea:unicorn-sleeping-bag","kind":"idea","title":"Unicorn sleeping bag with a pillow","description":"A fleecy bag with a unicorn head for a pillow, made for movie nights and sleepovers.","price":"40","currency":"USD","image_url":"/icons/bed-single.svg","purchase_url":"https://www.amazon.com/s?k=kids+unicorn+sleeping+bag+pillow","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":10,"interests":["unicorns"],"involves":[],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.155227Z"},"store:1:unicorn-plush-toy":{"id":"store:1:unicorn-plush-toy","kind":"product","title":"Unicorn Plush Toy","description":"","price":"22.50","currency":"USD","image_url":"https://shop.example/unicorn-plush-toy.jpg","purchase_url":"https://shop.example/unicorn-plush-toy","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.203448Z"},"store:1:unicorn-jigsaw-puzzle":{"id":"store:1:unicorn-jigsaw-puzzle","kind":"product","title":"Unicorn Jigsaw Puzzle","description":"","price":"21.50","currency":"USD","image_url":"https://shop.example/unicorn-jigsaw-puzzle.jpg","purchase_url":"https://shop.example/unicorn-jigsaw-puzzle","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.016298498958349228,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.203448Z"},"store:1:unicorn-picture-book":{"id":"store:1:unicorn-picture-book","kind":"product","title":"Unicorn Picture Book","description":"","price":"17.50","currency":"USD","image_url":"https://shop.example/unicorn-picture-book.jpg","purchase_url":"https://shop.example/unicorn-picture-book","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.016298498958349228,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.203448Z"},"store:1:unicorn-backpack":{"id":"store:1:unicorn-backpack","kind":"product","title":"Unicorn Backpack","description":"","price":"18.50","currency":"USD","image_url":"https://shop.example/unicorn-backpack.jpg","purchase_url":"https://shop.example/unicorn-backpack","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.203448Z"},"store:1:unicorn-kite":{"id":"store:1:unicorn-kite","kind":"product","title":"Unicorn Kite","description":"","price":"15.50","currency":"USD","image_url":"https://shop.example/unicorn-kite.jpg","purchase_url":"https://shop.example/unicorn-kite","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.203448Z"},"store:1:unicorn-craft-kit":{"id":"store:1:unicorn-craft-kit","kind":"product","title":"Unicorn Craft Kit","description":"","price":"20.50","currency":"USD","image_url":"https://shop.example/unicorn-craft-kit.jpg","purchase_url":"https://shop.example/unicorn-craft-kit","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn craft kit","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.203448Z"},"store:1:unicorn-umbrella":{"id":"store:1:unicorn-umbrella","kind":"product","title":"Unicorn Umbrella","description":"","price":"16.50","currency":"USD","image_url":"https://shop.example/unicorn-umbrella.jpg","purchase_url":"https://shop.example/unicorn-umbrella","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.203448Z"}},"forgotten":{},"unfiltered":false,"fits":[{"id":"store:1:unicorn-plush-toy","score":1.3,"reasons":[{"code":"why_to_cuddle","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-jigsaw-puzzle","score":1.3,"reasons":[{"code":"why_to_play","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-picture-book","score":1.3,"reasons":[{"code":"why_to_read","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-backpack","score":1.3,"reasons":[{"code":"why_to_use","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-kite","score":1.3,"reasons":[{"code":"why_noticed","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-craft-kit","score":1.3,"reasons":[{"code":"why_to_make","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-umbrella","score":1.175,"reasons":[{"code":"why_time_for","topics":["unicorns"],"text":""}]},{"id":"idea:paint-your-own-unicorn","score":1.0,"reasons":[{"code":"why_fan","topics":["unicorns"],"text":""},{"code":"why_age","count":6,"topics":[],"text":""}]},{"id":"idea:rainbow-mane-unicorn-plush","score":1.0,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-colour-night-light","score":1.0,"reasons":[{"code":"why_to_display","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-garden-jar","score":1.0,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-glitterluck-game","score":0.85,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-reusable-sticker-scenes","score":0.903,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""},{"code":"why_room_left","topics":[],"text":""}]}],"picks":[{"id":"store:1:unicorn-plush-toy","why":[{"code":"verbatim","topics":[],"text":"A lovely match."}]},{"id":"store:1:unicorn-jigsaw-puzzle","why":[{"code":"verbatim","topics":[],"text":"A lovely match."}]},{"id":"store:1:unicorn-picture-book","why":[{"code":"verbatim","topics":[],"text":"A lovely match."}]},{"id":"store:1:unicorn-backpack","why":[{"code":"verbatim","topics":[],"text":"A lovely match."}]},{"id":"store:1:unicorn-kite","why":[{"code":"verbatim","topics":[],"text":"A lovely match."}]}],"kept":[],"rejected":[],"owned":[],"outcome":{"status":"completed","message":[{"code":"verbatim","topics":[],"text":"The first is my pick."}],"suggestions":[]}}', 5, 1, '8d794daf5e2d9c282d3c26bc631a43d6', NULL, NULL, 'model', '', '["unicorns"]');
INSERT INTO public.runs_run VALUES ('9d4c6046a636d93ed9e94a9b937bee10', 'web', 'a4df75c27608bac313492fd0b83f5aec76194708ba934f523684bb29b187faa6', '', '', 'my niece is 6 and loves unicorns, up to $25', '2026-12-25 18:58:05.630173+00', '2026-12-25 18:58:06.144558+00', 'completed', '{"version":1,"language":"en","home_country":"US","turn":{"today":"2026-12-25","number":1,"text":"my niece is 6 and loves unicorns, up to $25","fields":{"interests":[],"wanted":[],"avoid":[]},"reading":{"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[],"budget_max":"25","currency":"USD"},"language":"en","off_topic":false,"unknown":[],"card_actions":[]},"unread":false,"staying":[],"liked":[],"passed_over":[],"planner":"builtin","stopped_by":"model_unavailable","model_steps":0,"idle_steps":1,"active_seconds":0.22139756999990823,"search_rounds":1,"nothing_left_to_search":false,"history":[],"repeats":[{"tool":"save_profile","gist":["{\"relationship\": \"niece\", \"age\": 6, \"gender\": \"female\", \"interests\": [\"unicorns\"], \"budget_max\": 25.0, \"currency\": \"usd\"}"],"reply":{"facts":{"saved":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"budget_max":"25","currency":"USD"},"missing":[],"next_phase":"search"},"candidate_ids":[]},"count":1},{"tool":"search_gifts","gist":["book","craft","kid","kit","pegasu","toy","unicorn"],"reply":{"facts":{"found":8},"candidate_ids":["idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-reusable-sticker-scenes","idea:unicorn-glitterluck-game","idea:unicorn-stable-playset","idea:unicorn-sleeping-bag"]},"count":1},{"tool":"search_gifts_local_store","gist":["book","craft","kid","kit","pegasu","toy","unicorn"],"reply":{"facts":{"found":7},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella"]},"count":1},{"tool":"filter_and_score_gifts","gist":[],"reply":{"facts":{"fit":13,"next_phase":"format"},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella","idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-glitterluck-game","idea:unicorn-reusable-sticker-scenes"]},"count":1},{"tool":"format_gift_cards","gist":["{\"picks\": [{\"id\": \"store:1:unicorn-plush-toy\", \"why\": \"\"}, {\"id\": \"store:1:unicorn-jigsaw-puzzle\", \"why\": \"\"}, {\"id\": \"store:1:unicorn-picture-book\", \"why\": \"\"}, {\"id\": \"store:1:unicorn-backpack\", \"why\": \"\"}, {\"id\": \"store:1:unicorn-kite\", \"why\": \"\"}]}"],"reply":{"facts":{"shown":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite"]},"candidate_ids":[]},"count":1}],"queries":["unicorn toy","unicorn craft kit","unicorns kids","unicorn book","unicorn kids","pegasus kids"],"sources":{"search_gifts":{"state":"found","count":8},"search_gifts_local_store":{"state":"found","count":7}},"notices":[{"tool":"model","reason":"unavailable"}]},"earlier":[],"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[],"budget_max":"25","currency":"USD"},"asked":[],"questions":0,"candidates":{"idea:paint-your-own-unicorn":{"id":"idea:paint-your-own-unicorn","kind":"idea","title":"Paint-your-own unicorn figures","description":"Blank unicorns with paints, glitter and stick-on gems, to decorate and keep.","price":"14","currency":"USD","image_url":"/icons/paintbrush.svg","purchase_url":"https://www.amazon.com/s?k=paint+your+own+unicorn+kit","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":4,"max_age":10,"interests":["unicorns","painting","crafts"],"involves":["toys","mess"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.921302Z"},"idea:rainbow-mane-unicorn-plush":{"id":"idea:rainbow-mane-unicorn-plush","kind":"idea","title":"Soft unicorn with a rainbow mane","description":"Big enough for a bedtime hug and small enough to come along everywhere.","price":"17","currency":"USD","image_url":"/icons/rainbow.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+stuffed+animal+rainbow+mane","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":2,"max_age":10,"interests":["unicorns","stuffed animals"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.921302Z"},"idea:unicorn-colour-night-light":{"id":"idea:unicorn-colour-night-light","kind":"idea","title":"Squeezable unicorn night light","description":"A soft silicone unicorn that changes color at a tap and stays cool in bed.","price":"17","currency":"USD","image_url":"/icons/moon-star.svg","purchase_url":"https://www.amazon.com/s?k=silicone+unicorn+night+light","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":11,"interests":["unicorns"],"involves":["electronics","decor"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.921302Z"},"idea:unicorn-garden-jar":{"id":"idea:unicorn-garden-jar","kind":"idea","title":"Unicorn garden in a jar","description":"Colored sand, tiny unicorns and seeds that sprout a real meadow within a week.","price":"17","currency":"USD","image_url":"/icons/sprout.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+terrarium+kit+kids","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":6,"max_age":11,"interests":["unicorns","crafts"],"involves":["toys","plants","mess"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.921302Z"},"idea:unicorn-reusable-sticker-scenes":{"id":"idea:unicorn-reusable-sticker-scenes","kind":"idea","title":"Reusable unicorn sticker scenes","description":"Meadows and cloud castles to fill with stickers that peel off for the next story.","price":"8","currency":"USD","image_url":"/icons/sticker.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+reusable+sticker+book","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":8,"interests":["unicorns"],"involves":["books"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.921302Z"},"idea:unicorn-glitterluck-game":{"id":"idea:unicorn-glitterluck-game","kind":"idea","title":"Unicorn Glitterluck board game","description":"A ten-minute race across the clouds that teaches counting with pink crystals.","price":"16","currency":"USD","image_url":"/icons/dice-3.svg","purchase_url":"https://www.amazon.com/s?k=haba+unicorn+glitterluck+game","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":7,"interests":["unicorns","board games"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.921302Z"},"idea:unicorn-stable-playset":{"id":"idea:unicorn-stable-playset","kind":"idea","title":"Unicorn stable playset","description":"A stable with a unicorn family, brushes and feed for long afternoons of pretend care.","price":"40","currency":"USD","image_url":"/icons/fence.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+stable+playset+figures","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":4,"max_age":10,"interests":["unicorns","horses"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.921302Z"},"idea:unicorn-sleeping-bag":{"id":"idea:unicorn-sleeping-bag","kind":"idea","title":"Unicorn sleeping bag with a pillow","description":"A fleecy bag with a unicorn head for a pillow, made for movie nights and sleepovers.","price":"40","currency":"USD","image_url":"/icons/bed-single.svg","purchase_url":"https://www.amazon.com/s?k=kids+unicorn+sleeping+bag+pillow","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":10,"interests":["unicorns"],"involves":[],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:05.921302Z"},"store:1:unicorn-plush-toy":{"id":"store:1:unicorn-plush-toy","kind":"product","title":"Unicorn Plush Toy","description":"","price":"22.50","currency":"USD","image_url":"https://shop.example/unicorn-plush-toy.jpg","purchase_url":"https://shop.example/unicorn-plush-toy","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.927999Z"},"store:1:unicorn-jigsaw-puzzle":{"id":"store:1:unicorn-jigsaw-puzzle","kind":"product","title":"Unicorn Jigsaw Puzzle","description":"","price":"21.50","currency":"USD","image_url":"https://shop.example/unicorn-jigsaw-puzzle.jpg","purchase_url":"https://shop.example/unicorn-jigsaw-puzzle","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.016298498958349228,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.927999Z"},"store:1:unicorn-picture-book":{"id":"store:1:unicorn-picture-book","kind":"product","title":"Unicorn Picture Book","description":"","price":"17.50","currency":"USD","image_url":"https://shop.example/unicorn-picture-book.jpg","purchase_url":"https://shop.example/unicorn-picture-book","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn book","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.927999Z"},"store:1:unicorn-backpack":{"id":"store:1:unicorn-backpack","kind":"product","title":"Unicorn Backpack","description":"","price":"18.50","currency":"USD","image_url":"https://shop.example/unicorn-backpack.jpg","purchase_url":"https://shop.example/unicorn-backpack","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.927999Z"},"store:1:unicorn-kite":{"id":"store:1:unicorn-kite","kind":"product","title":"Unicorn Kite","description":"","price":"15.50","currency":"USD","image_url":"https://shop.example/unicorn-kite.jpg","purchase_url":"https://shop.example/unicorn-kite","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.927999Z"},"store:1:unicorn-craft-kit":{"id":"store:1:unicorn-craft-kit","kind":"product","title":"Unicorn Craft Kit","description":"","price":"20.50","currency":"USD","image_url":"https://shop.example/unicorn-craft-kit.jpg","purchase_url":"https://shop.example/unicorn-craft-kit","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn craft kit","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.927999Z"},"store:1:unicorn-umbrella":{"id":"store:1:unicorn-umbrella","kind":"product","title":"Unicorn Umbrella","description":"","price":"16.50","currency":"USD","image_url":"https://shop.example/unicorn-umbrella.jpg","purchase_url":"https://shop.example/unicorn-umbrella","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:05.927999Z"}},"forgotten":{},"unfiltered":false,"fits":[{"id":"store:1:unicorn-plush-toy","score":1.3,"reasons":[{"code":"why_to_cuddle","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-jigsaw-puzzle","score":1.3,"reasons":[{"code":"why_to_play","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-picture-book","score":1.3,"reasons":[{"code":"why_to_read","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-backpack","score":1.3,"reasons":[{"code":"why_to_use","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-kite","score":1.3,"reasons":[{"code":"why_noticed","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-craft-kit","score":1.3,"reasons":[{"code":"why_to_make","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-umbrella","score":1.175,"reasons":[{"code":"why_time_for","topics":["unicorns"],"text":""}]},{"id":"idea:paint-your-own-unicorn","score":1.0,"reasons":[{"code":"why_fan","topics":["unicorns"],"text":""},{"code":"why_age","count":6,"topics":[],"text":""}]},{"id":"idea:rainbow-mane-unicorn-plush","score":1.0,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-colour-night-light","score":1.0,"reasons":[{"code":"why_to_display","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-garden-jar","score":1.0,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-glitterluck-game","score":0.85,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-reusable-sticker-scenes","score":0.903,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""},{"code":"why_room_left","topics":[],"text":""}]}],"picks":[{"id":"store:1:unicorn-plush-toy","why":[{"code":"why_to_cuddle","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-jigsaw-puzzle","why":[{"code":"why_to_play","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-picture-book","why":[{"code":"why_to_read","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-backpack","why":[{"code":"why_to_use","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-kite","why":[{"code":"why_noticed","topics":["unicorns"],"text":""}]}],"kept":["store:1:unicorn-plush-toy"],"rejected":[],"owned":[],"outcome":{"status":"completed","message":[{"code":"found","count":5,"topics":[],"text":""}],"suggestions":[]}}', 6, 1, 'fe1cb7aa04ea25d29be14e374b2c28f8', NULL, NULL, 'builtin', 'model_unavailable', '["unicorns"]');
INSERT INTO public.runs_run VALUES ('9885e319409b6eb5a8938090c262e151', 'web', '3f5c07bbfe90bc5421e9b2e8ba1eb9806c0de5e7952ea43cce23256142f505e6', '', '', 'mi sobrina tiene 6 años y le encantan los unicornios, 25 USD', '2026-12-25 18:58:06.336431+00', '2026-12-25 18:58:06.395225+00', 'completed', '{"version":1,"language":"es","home_country":"US","turn":{"today":"2026-12-25","number":1,"text":"mi sobrina tiene 6 años y le encantan los unicornios, 25 USD","fields":{"interests":[],"wanted":[],"avoid":[]},"reading":{"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[],"budget_max":"25","currency":"USD"},"language":"es","off_topic":false,"unknown":[],"card_actions":[]},"unread":false,"staying":[],"liked":[],"passed_over":[],"planner":"builtin","stopped_by":"model_unavailable","model_steps":0,"idle_steps":1,"active_seconds":0.008843231000071228,"search_rounds":1,"nothing_left_to_search":false,"history":[],"repeats":[{"tool":"save_profile","gist":["{\"relationship\": \"niece\", \"age\": 6, \"gender\": \"female\", \"interests\": [\"unicorns\"], \"budget_max\": 25.0, \"currency\": \"usd\"}"],"reply":{"facts":{"saved":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"budget_max":"25","currency":"USD"},"missing":[],"next_phase":"search"},"candidate_ids":[]},"count":1},{"tool":"search_gifts","gist":["juguete","libro","manualidade","niño","pegaso","unicornio"],"reply":{"facts":{"found":8},"candidate_ids":["idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-reusable-sticker-scenes","idea:unicorn-glitterluck-game","idea:unicorn-stable-playset","idea:unicorn-sleeping-bag"]},"count":1},{"tool":"search_gifts_local_store","gist":["juguete","libro","manualidade","niño","pegaso","unicornio"],"reply":{"facts":{"found":7},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella"]},"count":1},{"tool":"filter_and_score_gifts","gist":[],"reply":{"facts":{"fit":13,"next_phase":"format"},"candidate_ids":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite","store:1:unicorn-craft-kit","store:1:unicorn-umbrella","idea:paint-your-own-unicorn","idea:rainbow-mane-unicorn-plush","idea:unicorn-colour-night-light","idea:unicorn-garden-jar","idea:unicorn-glitterluck-game","idea:unicorn-reusable-sticker-scenes"]},"count":1},{"tool":"format_gift_cards","gist":["{\"picks\": [{\"id\": \"store:1:unicorn-plush-toy\", \"why\": \"\"}, {\"id\": \"store:1:unicorn-jigsaw-puzzle\", \"why\": \"\"}, {\"id\": \"store:1:unicorn-picture-book\", \"why\": \"\"}, {\"id\": \"store:1:unicorn-backpack\", \"why\": \"\"}, {\"id\": \"store:1:unicorn-kite\", \"why\": \"\"}]}"],"reply":{"facts":{"shown":["store:1:unicorn-plush-toy","store:1:unicorn-jigsaw-puzzle","store:1:unicorn-picture-book","store:1:unicorn-backpack","store:1:unicorn-kite"]},"candidate_ids":[]},"count":1}],"queries":["juguete unicornio","manualidades unicornio","unicornios niños","libro unicornios","unicornio niños","pegaso niños"],"sources":{"search_gifts":{"state":"found","count":8},"search_gifts_local_store":{"state":"found","count":7}},"notices":[{"tool":"model","reason":"unavailable"}]},"earlier":[],"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[],"budget_max":"25","currency":"USD"},"asked":[],"questions":0,"candidates":{"idea:paint-your-own-unicorn":{"id":"idea:paint-your-own-unicorn","kind":"idea","title":"Unicornios para pintar","description":"Unicornios en blanco con pinturas, purpurina y gemas adhesivas, para decorar y conservar.","price":"14","currency":"USD","image_url":"/icons/paintbrush.svg","purchase_url":"https://www.amazon.com/s?k=paint+your+own+unicorn+kit","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":4,"max_age":10,"interests":["unicorns","painting","crafts"],"involves":["toys","mess"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:06.364717Z"},"idea:rainbow-mane-unicorn-plush":{"id":"idea:rainbow-mane-unicorn-plush","kind":"idea","title":"Unicornio de peluche con crin arcoíris","description":"Del tamaño justo para abrazarlo al dormir y llevarlo a todas partes.","price":"17","currency":"USD","image_url":"/icons/rainbow.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+stuffed+animal+rainbow+mane","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":2,"max_age":10,"interests":["unicorns","stuffed animals"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:06.364717Z"},"idea:unicorn-colour-night-light":{"id":"idea:unicorn-colour-night-light","kind":"idea","title":"Luz nocturna blandita de unicornio","description":"Un unicornio de silicona que cambia de color con un toque y no se calienta.","price":"17","currency":"USD","image_url":"/icons/moon-star.svg","purchase_url":"https://www.amazon.com/s?k=silicone+unicorn+night+light","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":11,"interests":["unicorns"],"involves":["electronics","decor"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:06.364717Z"},"idea:unicorn-garden-jar":{"id":"idea:unicorn-garden-jar","kind":"idea","title":"Jardín de unicornios en un frasco","description":"Arena de colores, unicornios diminutos y semillas que forman un prado en una semana.","price":"17","currency":"USD","image_url":"/icons/sprout.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+terrarium+kit+kids","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":6,"max_age":11,"interests":["unicorns","crafts"],"involves":["toys","plants","mess"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:06.364717Z"},"idea:unicorn-reusable-sticker-scenes":{"id":"idea:unicorn-reusable-sticker-scenes","kind":"idea","title":"Escenas de unicornios con pegatinas reutilizables","description":"Prados y castillos de nubes para llenar de pegatinas que se despegan para el siguiente cuento.","price":"8","currency":"USD","image_url":"/icons/sticker.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+reusable+sticker+book","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":8,"interests":["unicorns"],"involves":["books"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:06.364717Z"},"idea:unicorn-glitterluck-game":{"id":"idea:unicorn-glitterluck-game","kind":"idea","title":"Juego de mesa Unicornio Destello","description":"Una carrera de diez minutos por las nubes que enseña a contar con cristales rosas.","price":"16","currency":"USD","image_url":"/icons/dice-3.svg","purchase_url":"https://www.amazon.com/s?k=haba+unicorn+glitterluck+game","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":7,"interests":["unicorns","board games"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:06.364717Z"},"idea:unicorn-stable-playset":{"id":"idea:unicorn-stable-playset","kind":"idea","title":"Establo de unicornios","description":"Un establo con familia de unicornios, cepillos y comida para cuidarlos toda la tarde.","price":"40","currency":"USD","image_url":"/icons/fence.svg","purchase_url":"https://www.amazon.com/s?k=unicorn+stable+playset+figures","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":4,"max_age":10,"interests":["unicorns","horses"],"involves":["toys"],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:06.364717Z"},"idea:unicorn-sleeping-bag":{"id":"idea:unicorn-sleeping-bag","kind":"idea","title":"Saco de dormir de unicornio con almohada","description":"Un saco suave con cabeza de unicornio como almohada, para ver películas o dormir fuera.","price":"40","currency":"USD","image_url":"/icons/bed-single.svg","purchase_url":"https://www.amazon.com/s?k=kids+unicorn+sleeping+bag+pillow","shop":"Amazon","form":"thing","shipping":{"countries":[]},"category":"","brand":"","min_age":3,"max_age":10,"interests":["unicorns"],"involves":[],"query":"","relevance":0.0,"tool":"search_gifts","checked_at":"2026-12-25T18:58:06.364717Z"},"store:1:unicorn-plush-toy":{"id":"store:1:unicorn-plush-toy","kind":"product","title":"Unicorn Plush Toy","description":"","price":"22.50","currency":"USD","image_url":"https://shop.example/unicorn-plush-toy.jpg","purchase_url":"https://shop.example/unicorn-plush-toy","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:06.371936Z"},"store:1:unicorn-jigsaw-puzzle":{"id":"store:1:unicorn-jigsaw-puzzle","kind":"product","title":"Unicorn Jigsaw Puzzle","description":"","price":"21.50","currency":"USD","image_url":"https://shop.example/unicorn-jigsaw-puzzle.jpg","purchase_url":"https://shop.example/unicorn-jigsaw-puzzle","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.016298498958349228,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:06.371936Z"},"store:1:unicorn-picture-book":{"id":"store:1:unicorn-picture-book","kind":"product","title":"Unicorn Picture Book","description":"","price":"17.50","currency":"USD","image_url":"https://shop.example/unicorn-picture-book.jpg","purchase_url":"https://shop.example/unicorn-picture-book","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn book","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:06.371936Z"},"store:1:unicorn-backpack":{"id":"store:1:unicorn-backpack","kind":"product","title":"Unicorn Backpack","description":"","price":"18.50","currency":"USD","image_url":"https://shop.example/unicorn-backpack.jpg","purchase_url":"https://shop.example/unicorn-backpack","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:06.371936Z"},"store:1:unicorn-kite":{"id":"store:1:unicorn-kite","kind":"product","title":"Unicorn Kite","description":"","price":"15.50","currency":"USD","image_url":"https://shop.example/unicorn-kite.jpg","purchase_url":"https://shop.example/unicorn-kite","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:06.371936Z"},"store:1:unicorn-craft-kit":{"id":"store:1:unicorn-craft-kit","kind":"product","title":"Unicorn Craft Kit","description":"","price":"20.50","currency":"USD","image_url":"https://shop.example/unicorn-craft-kit.jpg","purchase_url":"https://shop.example/unicorn-craft-kit","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn craft kit","relevance":0.71435546875,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:06.371936Z"},"store:1:unicorn-umbrella":{"id":"store:1:unicorn-umbrella","kind":"product","title":"Unicorn Umbrella","description":"","price":"16.50","currency":"USD","image_url":"https://shop.example/unicorn-umbrella.jpg","purchase_url":"https://shop.example/unicorn-umbrella","shop":"Toys","form":"thing","shipping":{"countries":[]},"category":"","brand":"","interests":[],"involves":[],"query":"unicorn toy","relevance":0.01732342131435871,"tool":"search_gifts_local_store","checked_at":"2026-12-25T18:58:06.371936Z"}},"forgotten":{},"unfiltered":false,"fits":[{"id":"store:1:unicorn-plush-toy","score":1.3,"reasons":[{"code":"why_to_cuddle","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-jigsaw-puzzle","score":1.3,"reasons":[{"code":"why_to_play","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-picture-book","score":1.3,"reasons":[{"code":"why_to_read","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-backpack","score":1.3,"reasons":[{"code":"why_to_use","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-kite","score":1.3,"reasons":[{"code":"why_noticed","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-craft-kit","score":1.3,"reasons":[{"code":"why_to_make","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-umbrella","score":1.175,"reasons":[{"code":"why_time_for","topics":["unicorns"],"text":""}]},{"id":"idea:paint-your-own-unicorn","score":1.0,"reasons":[{"code":"why_fan","topics":["unicorns"],"text":""},{"code":"why_age","count":6,"topics":[],"text":""}]},{"id":"idea:rainbow-mane-unicorn-plush","score":1.0,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-colour-night-light","score":1.0,"reasons":[{"code":"why_to_display","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-garden-jar","score":1.0,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-glitterluck-game","score":0.85,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""}]},{"id":"idea:unicorn-reusable-sticker-scenes","score":0.903,"reasons":[{"code":"why_interest","topics":["unicorns"],"text":""},{"code":"why_room_left","topics":[],"text":""}]}],"picks":[{"id":"store:1:unicorn-plush-toy","why":[{"code":"why_to_cuddle","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-jigsaw-puzzle","why":[{"code":"why_to_play","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-picture-book","why":[{"code":"why_to_read","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-backpack","why":[{"code":"why_to_use","topics":["unicorns"],"text":""}]},{"id":"store:1:unicorn-kite","why":[{"code":"why_noticed","topics":["unicorns"],"text":""}]}],"kept":[],"rejected":[],"owned":[],"outcome":{"status":"completed","message":[{"code":"found","count":5,"topics":[],"text":""}],"suggestions":[]}}', 4, 1, '7eccceaec91ccdb2ab6e0b4defd535c5', NULL, NULL, 'builtin', 'model_unavailable', '["unicorns"]');
INSERT INTO public.runs_run VALUES ('9dab88e5959778ecb67d0e1069a9fea4', 'web', 'a4df75c27608bac313492fd0b83f5aec76194708ba934f523684bb29b187faa6', '', '', 'my niece is 6 and loves unicorns, up to $25', '2026-12-25 18:58:06.726612+00', '2026-12-25 18:58:06.726188+00', 'running', '{"version":1,"language":"en","home_country":"US","turn":{"today":"2026-12-25","number":1,"text":"my niece is 6 and loves unicorns, up to $25","fields":{"interests":[],"wanted":[],"avoid":[]},"reading":{"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[],"budget_max":"25","currency":"USD"},"language":"en","off_topic":false,"unknown":[],"card_actions":[]},"unread":true,"staying":[],"liked":[],"passed_over":[],"planner":"builtin","model_steps":0,"idle_steps":0,"active_seconds":0.0,"search_rounds":0,"nothing_left_to_search":false,"history":[],"repeats":[],"queries":[],"sources":{},"notices":[]},"earlier":[],"profile":{"interests":[],"wanted":[],"avoid":[]},"asked":[],"questions":0,"candidates":{},"forgotten":{},"unfiltered":false,"fits":[],"picks":[],"kept":[],"rejected":[],"owned":[]}', 0, 1, '', '2026-12-25 18:58:11.726173+00', NULL, 'builtin', '', '[]');
INSERT INTO public.runs_run VALUES ('188bb6e93073047bc98d5a9078fb41fd', 'web', 'a4df75c27608bac313492fd0b83f5aec76194708ba934f523684bb29b187faa6', '', '', 'my niece is 6 and loves unicorns', '2026-12-25 18:58:06.230966+00', '2026-12-25 18:58:06.250733+00', 'needs_input', '{"version":1,"language":"en","home_country":"US","turn":{"today":"2026-12-25","number":1,"text":"my niece is 6 and loves unicorns","fields":{"interests":[],"wanted":[],"avoid":[]},"reading":{"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[]},"language":"en","off_topic":false,"unknown":[],"card_actions":[]},"unread":false,"staying":[],"liked":[],"passed_over":[],"planner":"builtin","stopped_by":"model_unavailable","model_steps":0,"idle_steps":1,"active_seconds":0.001317669000115984,"search_rounds":0,"nothing_left_to_search":false,"history":[],"repeats":[{"tool":"save_profile","gist":["{\"relationship\": \"niece\", \"age\": 6, \"gender\": \"female\", \"interests\": [\"unicorns\"]}"],"reply":{"facts":{"saved":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"]},"missing":["budget"],"next_phase":"collect_profile"},"candidate_ids":[]},"count":1},{"tool":"ask_user","gist":["{\"question\": \"\"}"],"reply":{"facts":{"asked":true},"candidate_ids":[]},"count":1}],"queries":[],"sources":{},"notices":[{"tool":"model","reason":"unavailable"}]},"earlier":[],"profile":{"relationship":"niece","age":6,"gender":"female","interests":["unicorns"],"wanted":[],"avoid":[]},"asked":["budget"],"questions":1,"candidates":{},"forgotten":{},"unfiltered":false,"fits":[],"picks":[],"kept":[],"rejected":[],"owned":[],"outcome":{"status":"needs_input","message":[{"code":"ask_budget","topics":[],"text":""},{"code":"invite_date","topics":[],"text":""}],"suggestions":[{"label":{"code":"up_to","money":{"amount":"25","currency":"USD"},"topics":[],"text":""},"topic":"budget"},{"label":{"code":"up_to","money":{"amount":"50","currency":"USD"},"topics":[],"text":""},"topic":"budget"},{"label":{"code":"up_to","money":{"amount":"100","currency":"USD"},"topics":[],"text":""},"topic":"budget"},{"label":{"code":"dont_know","topics":[],"text":""}}]}}', 2, 1, '64f4b9bc495361c4b658df83ba79fcd6', NULL, NULL, 'builtin', 'model_unavailable', '["unicorns"]');
INSERT INTO public.search_storeindex VALUES (1, 1, 2, '9f006800-9b88-433b-89b2-89e4eaad9478', '', NULL, '\x504b03042d000000000000002100ac3461a2ffffffffffffffff090014006e616d65732e6e70790100100027020000000000002702000000000000934e554d5059010076007b276465736372273a20277c7531272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283432332c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a5b5b22756e69636f726e2d6261636b7061636b222c2022756e69636f726e2d626f6172642d67616d65222c2022756e69636f726e2d63726166742d6b6974222c2022756e69636f726e2d6a69677361772d70757a7a6c65222c2022756e69636f726e2d6b697465222c2022756e69636f726e2d6e696768742d6c69676874222c2022756e69636f726e2d706963747572652d626f6f6b222c2022756e69636f726e2d706c7573682d746f79222c2022756e69636f726e2d7465612d736574222c2022756e69636f726e2d756d6272656c6c61225d2c205b5b22555344225d5d2c205b22653a756e69636f726e222c2022653a6261636b7061636b222c2022653a626f617264222c2022653a67616d65222c2022653a6372616674222c2022653a6b6974222c2022653a6a6967736177222c2022653a70757a7a6c222c2022653a6b697465222c2022653a6e69676874222c2022653a6c69676874222c2022653a706963747572222c2022653a626f6f6b222c2022653a706c757368222c2022653a746f79222c2022653a746561222c2022653a736574222c2022653a756d6272656c6c61225d5d504b03042d000000000000002100982e5567ffffffffffffffff0900140066616374732e6e707901001000b802000000000000b802000000000000934e554d50590100f6007b276465736372273a205b2827646967657374272c20273c693827292c2028276d61726b6574272c20273c693427292c2028277072696365272c20273c663827292c20282773616c655f7072696365272c20273c663827292c20282773616c655f737461727473272c20273c663827292c20282773616c655f656e6473272c20273c663827295d2c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831302c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a5e2ef44a636ccf010000000000000000008032400000000000803240000000000000f0ff000000000000f07f24168d45b431c6b80000000000000000008033400000000000803340000000000000f0ff000000000000f07f17a4feeb457ebfae0000000000000000008034400000000000803440000000000000f0ff000000000000f07f748bd04e1a6b83c10000000000000000008035400000000000803540000000000000f0ff000000000000f07f96a3da7a1c4e4dca000000000000000000002f400000000000002f40000000000000f0ff000000000000f07f93c277483022c44f000000000000000000002b400000000000002b40000000000000f0ff000000000000f07f5ae3f8ba32ebeba90000000000000000008031400000000000803140000000000000f0ff000000000000f07fe98e4aa7528220030000000000000000008036400000000000803640000000000000f0ff000000000000f07f801402ab5e065220000000000000000000002d400000000000002d40000000000000f0ff000000000000f07f33deb70ace04fb930000000000000000008030400000000000803040000000000000f0ff000000000000f07f504b03042d000000000000002100aba6c50bffffffffffffffff0a0014007374617274732e6e70790100100018010000000000001801000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831392c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000a000000000000000b000000000000000c000000000000000d000000000000000e000000000000000f0000000000000010000000000000001100000000000000120000000000000013000000000000001400000000000000150000000000000016000000000000001700000000000000180000000000000019000000000000001a000000000000001b00000000000000504b03042d0000000000000021009e3ef287ffffffffffffffff0c00140070726f64756374732e6e707901001000ec00000000000000ec00000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202832372c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000100000002000000030000000400000005000000060000000700000008000000090000000000000001000000010000000200000002000000030000000300000004000000050000000500000006000000060000000700000007000000080000000800000009000000504b03042d0000000000000021007d17d6e5ffffffffffffffff0b001400776569676874732e6e707901001000b600000000000000b600000000000000934e554d5059010076007b276465736372273a20273c6632272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202832372c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a133ab739b739b739133ab739b739b739b739133a133ab739b739b739b739b739b739133ab739b739b739b739b739b739b739b739133a504b01022d032d000000000000002100ac3461a227020000270200000900000000000000000000008001000000006e616d65732e6e7079504b01022d032d000000000000002100982e5567b8020000b802000009000000000000000000000080016202000066616374732e6e7079504b01022d032d000000000000002100aba6c50b18010000180100000a00000000000000000000008001550500007374617274732e6e7079504b01022d032d0000000000000021009e3ef287ec000000ec0000000c00000000000000000000008001a906000070726f64756374732e6e7079504b01022d032d0000000000000021007d17d6e5b6000000b60000000b00000000000000000000008001d3070000776569676874732e6e7079504b0506000000000500050019010000c60800000000', 1);
INSERT INTO public.widget_embed VALUES (1, '9128868a8a7b5bb6', 'Toy Corner', '#1f6f5c', 'https://shop.example');
SELECT pg_catalog.setval('public.auth_group_id_seq', 2, true);
SELECT pg_catalog.setval('public.auth_group_permissions_id_seq', 13, true);
SELECT pg_catalog.setval('public.auth_permission_id_seq', 108, true);
SELECT pg_catalog.setval('public.auth_user_groups_id_seq', 2, true);
SELECT pg_catalog.setval('public.auth_user_id_seq', 3, true);
SELECT pg_catalog.setval('public.auth_user_user_permissions_id_seq', 1, false);
SELECT pg_catalog.setval('public.axes_accessattempt_id_seq', 1, false);
SELECT pg_catalog.setval('public.axes_accessfailurelog_id_seq', 1, false);
SELECT pg_catalog.setval('public.axes_accesslog_id_seq', 1, false);
SELECT pg_catalog.setval('public.catalog_hiddenproduct_id_seq', 1, true);
SELECT pg_catalog.setval('public.catalog_import_id_seq', 2, true);
SELECT pg_catalog.setval('public.catalog_product_id_seq', 10, true);
SELECT pg_catalog.setval('public.catalog_store_id_seq', 2, true);
SELECT pg_catalog.setval('public.catalog_uploadpart_id_seq', 1, true);
SELECT pg_catalog.setval('public.django_admin_log_id_seq', 2, true);
SELECT pg_catalog.setval('public.django_content_type_id_seq', 35, true);
SELECT pg_catalog.setval('public.django_migrations_id_seq', 75, true);
SELECT pg_catalog.setval('public.health_affectedrun_id_seq', 1, true);
SELECT pg_catalog.setval('public.health_alert_id_seq', 1, false);
SELECT pg_catalog.setval('public.health_cause_id_seq', 1, true);
SELECT pg_catalog.setval('public.health_hourofcalls_id_seq', 12, true);
SELECT pg_catalog.setval('public.health_incident_id_seq', 1, true);
SELECT pg_catalog.setval('public.health_occurrence_id_seq', 1, true);
SELECT pg_catalog.setval('public.health_statechange_id_seq', 1, true);
SELECT pg_catalog.setval('public.operations_retry_id_seq', 1, false);
SELECT pg_catalog.setval('public.operations_tally_id_seq', 80, true);
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 24, true);
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 13, true);
SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 6, true);
SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);
SELECT pg_catalog.setval('public.runs_checkpoint_id_seq', 21, true);
SELECT pg_catalog.setval('public.search_storeindex_id_seq', 1, true);
SELECT pg_catalog.setval('public.search_vector_id_seq', 1, false);
SELECT pg_catalog.setval('public.widget_embed_id_seq', 1, true);
ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_name_key UNIQUE (name);
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_permission_id_0cd325b0_uniq UNIQUE (group_id, permission_id);
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_group
    ADD CONSTRAINT auth_group_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_codename_01ab375a_uniq UNIQUE (content_type_id, codename);
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_user_id_group_id_94350c0c_uniq UNIQUE (user_id, group_id);
ALTER TABLE ONLY public.auth_user
    ADD CONSTRAINT auth_user_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permissions_user_id_permission_id_14a6b632_uniq UNIQUE (user_id, permission_id);
ALTER TABLE ONLY public.auth_user
    ADD CONSTRAINT auth_user_username_key UNIQUE (username);
ALTER TABLE ONLY public.axes_accessattempt
    ADD CONSTRAINT axes_accessattempt_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.axes_accessattempt
    ADD CONSTRAINT axes_accessattempt_username_ip_address_user_agent_8ea22282_uniq UNIQUE (username, ip_address, user_agent);
ALTER TABLE ONLY public.axes_accessattemptexpiration
    ADD CONSTRAINT axes_accessattemptexpiration_pkey PRIMARY KEY (access_attempt_id);
ALTER TABLE ONLY public.axes_accessfailurelog
    ADD CONSTRAINT axes_accessfailurelog_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.axes_accesslog
    ADD CONSTRAINT axes_accesslog_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.catalog_hiddenproduct
    ADD CONSTRAINT catalog_hiddenproduct_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.catalog_import
    ADD CONSTRAINT catalog_import_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.catalog_product
    ADD CONSTRAINT catalog_product_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.catalog_store
    ADD CONSTRAINT catalog_store_name_key UNIQUE (name);
ALTER TABLE ONLY public.catalog_store
    ADD CONSTRAINT catalog_store_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.catalog_uploadpart
    ADD CONSTRAINT catalog_uploadpart_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.health_affectedrun
    ADD CONSTRAINT counted_once UNIQUE (incident_id, run_id);
ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_app_label_model_76bd3d3b_uniq UNIQUE (app_label, model);
ALTER TABLE ONLY public.django_content_type
    ADD CONSTRAINT django_content_type_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_migrations
    ADD CONSTRAINT django_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.django_session
    ADD CONSTRAINT django_session_pkey PRIMARY KEY (session_key);
ALTER TABLE ONLY public.search_vector
    ADD CONSTRAINT embedded_once UNIQUE (model, digest);
ALTER TABLE ONLY public.health_affectedrun
    ADD CONSTRAINT health_affectedrun_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.health_alert
    ADD CONSTRAINT health_alert_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.health_cause
    ADD CONSTRAINT health_cause_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.health_chore
    ADD CONSTRAINT health_chore_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.health_hourofcalls
    ADD CONSTRAINT health_hourofcalls_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.health_incident
    ADD CONSTRAINT health_incident_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.health_incident
    ADD CONSTRAINT health_incident_signature_key UNIQUE (signature);
ALTER TABLE ONLY public.health_occurrence
    ADD CONSTRAINT health_occurrence_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.health_statechange
    ADD CONSTRAINT health_statechange_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.health_tool
    ADD CONSTRAINT health_tool_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.catalog_hiddenproduct
    ADD CONSTRAINT hidden_once UNIQUE (store_id, key);
ALTER TABLE ONLY public.health_occurrence
    ADD CONSTRAINT one_in_a_slot UNIQUE (incident_id, slot);
ALTER TABLE ONLY public.health_hourofcalls
    ADD CONSTRAINT one_row_an_hour UNIQUE (tool, hour);
ALTER TABLE ONLY public.catalog_product
    ADD CONSTRAINT one_row_per_key UNIQUE (store_id, generation, key);
ALTER TABLE ONLY public.operations_tally
    ADD CONSTRAINT one_row_per_tally UNIQUE (metric, label, part);
ALTER TABLE ONLY public.operations_retry
    ADD CONSTRAINT operations_retry_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.operations_tally
    ADD CONSTRAINT operations_tally_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);
ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runs_checkpoint
    ADD CONSTRAINT runs_checkpoint_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runs_run
    ADD CONSTRAINT runs_run_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.search_storeindex
    ADD CONSTRAINT search_storeindex_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.search_storeindex
    ADD CONSTRAINT search_storeindex_store_id_key UNIQUE (store_id);
ALTER TABLE ONLY public.search_vector
    ADD CONSTRAINT search_vector_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runs_checkpoint
    ADD CONSTRAINT step_commits_once UNIQUE (run_id, revision);
ALTER TABLE ONLY public.widget_embed
    ADD CONSTRAINT widget_embed_key_key UNIQUE (key);
ALTER TABLE ONLY public.widget_embed
    ADD CONSTRAINT widget_embed_pkey PRIMARY KEY (id);
CREATE INDEX auth_group_name_a6ea08ec_like ON public.auth_group USING btree (name varchar_pattern_ops);
CREATE INDEX auth_group_permissions_group_id_b120cbf9 ON public.auth_group_permissions USING btree (group_id);
CREATE INDEX auth_group_permissions_permission_id_84c5c92e ON public.auth_group_permissions USING btree (permission_id);
CREATE INDEX auth_permission_content_type_id_2f476e4b ON public.auth_permission USING btree (content_type_id);
CREATE INDEX auth_user_groups_group_id_97559544 ON public.auth_user_groups USING btree (group_id);
CREATE INDEX auth_user_groups_user_id_6a12ed8b ON public.auth_user_groups USING btree (user_id);
CREATE INDEX auth_user_user_permissions_permission_id_1fbb5f2c ON public.auth_user_user_permissions USING btree (permission_id);
CREATE INDEX auth_user_user_permissions_user_id_a95ead1b ON public.auth_user_user_permissions USING btree (user_id);
CREATE INDEX auth_user_username_6821ab7c_like ON public.auth_user USING btree (username varchar_pattern_ops);
CREATE INDEX axes_accessattempt_ip_address_10922d9c ON public.axes_accessattempt USING btree (ip_address);
CREATE INDEX axes_accessattempt_user_agent_ad89678b ON public.axes_accessattempt USING btree (user_agent);
CREATE INDEX axes_accessattempt_user_agent_ad89678b_like ON public.axes_accessattempt USING btree (user_agent varchar_pattern_ops);
CREATE INDEX axes_accessattempt_username_3f2d4ca0 ON public.axes_accessattempt USING btree (username);
CREATE INDEX axes_accessattempt_username_3f2d4ca0_like ON public.axes_accessattempt USING btree (username varchar_pattern_ops);
CREATE INDEX axes_accessfailurelog_ip_address_2e9f5a7f ON public.axes_accessfailurelog USING btree (ip_address);
CREATE INDEX axes_accessfailurelog_user_agent_ea145dda ON public.axes_accessfailurelog USING btree (user_agent);
CREATE INDEX axes_accessfailurelog_user_agent_ea145dda_like ON public.axes_accessfailurelog USING btree (user_agent varchar_pattern_ops);
CREATE INDEX axes_accessfailurelog_username_a8b7e8a4 ON public.axes_accessfailurelog USING btree (username);
CREATE INDEX axes_accessfailurelog_username_a8b7e8a4_like ON public.axes_accessfailurelog USING btree (username varchar_pattern_ops);
CREATE INDEX axes_accesslog_ip_address_86b417e5 ON public.axes_accesslog USING btree (ip_address);
CREATE INDEX axes_accesslog_user_agent_0e659004 ON public.axes_accesslog USING btree (user_agent);
CREATE INDEX axes_accesslog_user_agent_0e659004_like ON public.axes_accesslog USING btree (user_agent varchar_pattern_ops);
CREATE INDEX axes_accesslog_username_df93064b ON public.axes_accesslog USING btree (username);
CREATE INDEX axes_accesslog_username_df93064b_like ON public.axes_accesslog USING btree (username varchar_pattern_ops);
CREATE INDEX catalog_hiddenproduct_store_id_f4308f32 ON public.catalog_hiddenproduct USING btree (store_id);
CREATE INDEX catalog_import_store_id_ff129f9f ON public.catalog_import USING btree (store_id);
CREATE INDEX catalog_product_store_id_f179ba69 ON public.catalog_product USING btree (store_id);
CREATE INDEX catalog_store_name_97532354_like ON public.catalog_store USING btree (name varchar_pattern_ops);
CREATE INDEX catalog_uploadpart_upload_id_0b2e73cd ON public.catalog_uploadpart USING btree (upload_id);
CREATE INDEX django_admin_log_content_type_id_c4bce8eb ON public.django_admin_log USING btree (content_type_id);
CREATE INDEX django_admin_log_user_id_c564eba6 ON public.django_admin_log USING btree (user_id);
CREATE INDEX django_session_expire_date_a5c62663 ON public.django_session USING btree (expire_date);
CREATE INDEX django_session_session_key_c0390e0f_like ON public.django_session USING btree (session_key varchar_pattern_ops);
CREATE INDEX health_affectedrun_incident_id_9560a483 ON public.health_affectedrun USING btree (incident_id);
CREATE INDEX health_alert_due_at_084284f5 ON public.health_alert USING btree (due_at);
CREATE INDEX health_cause_incident_id_d7a2bb43 ON public.health_cause USING btree (incident_id);
CREATE INDEX health_chore_name_f9557b74_like ON public.health_chore USING btree (name varchar_pattern_ops);
CREATE INDEX health_incident_signature_e2ac69a5_like ON public.health_incident USING btree (signature varchar_pattern_ops);
CREATE INDEX health_occurrence_incident_id_13ccd0d1 ON public.health_occurrence USING btree (incident_id);
CREATE INDEX health_statechange_incident_id_b291f00f ON public.health_statechange USING btree (incident_id);
CREATE INDEX health_statechange_tool_id_77a363ec ON public.health_statechange USING btree (tool_id);
CREATE INDEX health_statechange_tool_id_77a363ec_like ON public.health_statechange USING btree (tool_id varchar_pattern_ops);
CREATE INDEX health_tool_last_incident_id_117ba013 ON public.health_tool USING btree (last_incident_id);
CREATE INDEX health_tool_name_39911d83_like ON public.health_tool USING btree (name varchar_pattern_ops);
CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));
CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);
CREATE INDEX incidents_by_symptom ON public.health_incident USING btree (tool, symptom);
CREATE UNIQUE INDEX one_run_per_submission ON public.runs_run USING btree (owner, request_key) WHERE (NOT ((request_key)::text = ''::text));
CREATE INDEX operations_retry_run_id_e8d39009 ON public.operations_retry USING btree (run_id);
CREATE INDEX operations_retry_run_id_e8d39009_like ON public.operations_retry USING btree (run_id varchar_pattern_ops);
CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);
CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));
CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);
CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);
CREATE INDEX runs_checkpoint_created_at_dba00f5a ON public.runs_checkpoint USING btree (created_at);
CREATE INDEX runs_checkpoint_run_id_d05b2df8 ON public.runs_checkpoint USING btree (run_id);
CREATE INDEX runs_checkpoint_run_id_d05b2df8_like ON public.runs_checkpoint USING btree (run_id varchar_pattern_ops);
CREATE INDEX runs_run_id_b8683289_like ON public.runs_run USING btree (id varchar_pattern_ops);
CREATE INDEX runs_run_lease_until_dd2ede3b ON public.runs_run USING btree (lease_until);
CREATE INDEX runs_run_owner_ef5b13a7 ON public.runs_run USING btree (owner);
CREATE INDEX runs_run_owner_ef5b13a7_like ON public.runs_run USING btree (owner varchar_pattern_ops);
CREATE INDEX runs_run_share_token_819aad23 ON public.runs_run USING btree (share_token);
CREATE INDEX runs_run_share_token_819aad23_like ON public.runs_run USING btree (share_token varchar_pattern_ops);
CREATE INDEX runs_run_shop_data_expires_5f29f168 ON public.runs_run USING btree (shop_data_expires);
CREATE INDEX runs_run_updated_at_bfb0275d ON public.runs_run USING btree (updated_at);
CREATE INDEX widget_embed_key_f553305a_like ON public.widget_embed USING btree (key varchar_pattern_ops);
CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();
CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();
CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();
CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();
CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();
CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();
CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissio_permission_id_84c5c92e_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_group_permissions
    ADD CONSTRAINT auth_group_permissions_group_id_b120cbf9_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_permission
    ADD CONSTRAINT auth_permission_content_type_id_2f476e4b_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_group_id_97559544_fk_auth_group_id FOREIGN KEY (group_id) REFERENCES public.auth_group(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_groups
    ADD CONSTRAINT auth_user_groups_user_id_6a12ed8b_fk_auth_user_id FOREIGN KEY (user_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permi_permission_id_1fbb5f2c_fk_auth_perm FOREIGN KEY (permission_id) REFERENCES public.auth_permission(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.auth_user_user_permissions
    ADD CONSTRAINT auth_user_user_permissions_user_id_a95ead1b_fk_auth_user_id FOREIGN KEY (user_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.axes_accessattemptexpiration
    ADD CONSTRAINT axes_accessattemptex_access_attempt_id_6b73a47a_fk_axes_acce FOREIGN KEY (access_attempt_id) REFERENCES public.axes_accessattempt(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.catalog_hiddenproduct
    ADD CONSTRAINT catalog_hiddenproduct_store_id_f4308f32_fk_catalog_store_id FOREIGN KEY (store_id) REFERENCES public.catalog_store(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.catalog_import
    ADD CONSTRAINT catalog_import_store_id_ff129f9f_fk_catalog_store_id FOREIGN KEY (store_id) REFERENCES public.catalog_store(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.catalog_product
    ADD CONSTRAINT catalog_product_store_id_f179ba69_fk_catalog_store_id FOREIGN KEY (store_id) REFERENCES public.catalog_store(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.catalog_uploadpart
    ADD CONSTRAINT catalog_uploadpart_upload_id_0b2e73cd_fk_catalog_import_id FOREIGN KEY (upload_id) REFERENCES public.catalog_import(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_content_type_id_c4bce8eb_fk_django_co FOREIGN KEY (content_type_id) REFERENCES public.django_content_type(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.django_admin_log
    ADD CONSTRAINT django_admin_log_user_id_c564eba6_fk_auth_user_id FOREIGN KEY (user_id) REFERENCES public.auth_user(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.health_affectedrun
    ADD CONSTRAINT health_affectedrun_incident_id_9560a483_fk_health_incident_id FOREIGN KEY (incident_id) REFERENCES public.health_incident(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.health_cause
    ADD CONSTRAINT health_cause_incident_id_d7a2bb43_fk_health_incident_id FOREIGN KEY (incident_id) REFERENCES public.health_incident(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.health_occurrence
    ADD CONSTRAINT health_occurrence_incident_id_13ccd0d1_fk_health_incident_id FOREIGN KEY (incident_id) REFERENCES public.health_incident(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.health_statechange
    ADD CONSTRAINT health_statechange_incident_id_b291f00f_fk_health_incident_id FOREIGN KEY (incident_id) REFERENCES public.health_incident(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.health_statechange
    ADD CONSTRAINT health_statechange_tool_id_77a363ec_fk_health_tool_name FOREIGN KEY (tool_id) REFERENCES public.health_tool(name) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.health_tool
    ADD CONSTRAINT health_tool_last_incident_id_117ba013_fk_health_incident_id FOREIGN KEY (last_incident_id) REFERENCES public.health_incident(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.operations_retry
    ADD CONSTRAINT operations_retry_run_id_e8d39009_fk_runs_run_id FOREIGN KEY (run_id) REFERENCES public.runs_run(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
ALTER TABLE ONLY public.runs_checkpoint
    ADD CONSTRAINT runs_checkpoint_run_id_d05b2df8_fk_runs_run_id FOREIGN KEY (run_id) REFERENCES public.runs_run(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.search_storeindex
    ADD CONSTRAINT search_storeindex_store_id_717f7f8e_fk_catalog_store_id FOREIGN KEY (store_id) REFERENCES public.catalog_store(id) DEFERRABLE INITIALLY DEFERRED;
