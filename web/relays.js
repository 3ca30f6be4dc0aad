// The connections of a live table, for src/relay/channel_web.cpp. MQTT.js is fetched when the first is opened.

/** As `Happening` in src/relay/channel.hpp. */
const subscribed = 0;
const lost = 1;
const message = 2;

const retryMilliseconds = 1000;

/** @typedef {{ what: number, topic: Uint8Array, payload: Uint8Array }} Arrival */
/** @typedef {{ arrivals: Arrival[], client?: import("mqtt").MqttClient }} Channel */

/** MQTT.js takes any bytes, but its types know only Node's. */
const asBuffer = (/** @type {Uint8Array} */ bytes) => /** @type {Buffer} */ (bytes);

export class Relays {
  /** @type {Map<number, Channel>} */
  #channels = new Map();
  #opened = 0;
  /** @type {{ relays: string, site: string } | null | undefined} */
  #ofSite;
  #doorbell;
  #redraw;

  /**
   * @param {() => void} doorbell has the module work
   * @param {() => void} redraw
   */
  constructor(doorbell, redraw) {
    this.#doorbell = doorbell;
    this.#redraw = redraw;
  }

  /** What the file beside the site names, or null until it has come. A site with no such file names nothing. */
  ofSite() {
    if (this.#ofSite !== undefined) return this.#ofSite;

    this.#ofSite = null;
    const askAgain = () => addEventListener("online", () => (this.#ofSite = undefined), { once: true });
    fetch("relays.json", { cache: "no-cache" })
      .then((response) => response.json(), askAgain)
      .then(({ relays, site = "" }) => ({ relays: relays.join(" "), site: String(site) }))
      .catch(() => ({ relays: "", site: "" }))
      .then((named) => {
        this.#ofSite = named;
        this.#redraw();
      });
    return null;
  }

  /**
   * @param {string} address
   * @param {string} filter
   * @param {{ topic: string, payload: Uint8Array }} will
   * @param {{ largest: number, most: number }} limits on one payload, and on the messages that wait
   */
  open(address, filter, will, limits) {
    const id = ++this.#opened;
    /** @type {Channel} */
    const channel = { arrivals: [] };
    this.#channels.set(id, channel);

    /** @type {(what: number, topic?: string, payload?: Uint8Array) => void} */
    const add = (what, topic = "", payload = new Uint8Array()) => {
      channel.arrivals.push({ what, topic: new TextEncoder().encode(topic), payload });
      this.#doorbell();
    };

    const connect = async () => {
      const { default: mqtt } = await import("mqtt");
      if (!this.#channels.has(id)) return;

      const client = mqtt.connect(address, {
        protocolVersion: 4,
        keepalive: 20,
        connectTimeout: 10_000,
        reconnectPeriod: retryMilliseconds,
        reconnectOnConnackError: true,
        resubscribe: false,
        queueQoSZero: false,
        will: { topic: will.topic, payload: asBuffer(will.payload) },
      });
      channel.client = client;

      client.on("connect", () => client.subscribe(filter, (error) => error || add(subscribed)));
      // Each error is followed by a close, and then by another attempt.
      client.on("error", () => {});
      client.on("close", () => add(lost));
      client.on("message", (topic, payload) => {
        const wanted = payload.length > 0 && payload.length <= limits.largest && channel.arrivals.length < limits.most;
        if (wanted) add(message, topic, payload);
      });
    };
    const keepTrying = () =>
      connect().catch(() => {
        add(lost);
        if (this.#channels.has(id)) setTimeout(keepTrying, retryMilliseconds);
      });
    keepTrying();
    return id;
  }

  /** @param {number} id */
  close(id) {
    this.#channels.get(id)?.client?.end();
    this.#channels.delete(id);
  }

  /** @type {(id: number, topic: string, payload: Uint8Array, retain: boolean) => void} */
  publish(id, topic, payload, retain) {
    const client = this.#channels.get(id)?.client;
    if (client?.connected) client.publish(topic, asBuffer(payload), { retain });
  }

  /** @param {number} id */
  arrivals(id) {
    return this.#channels.get(id)?.arrivals ?? [];
  }
}
